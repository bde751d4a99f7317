# Only clang emits Apple's Objective-C ABI, so it is the default for every language.
foreach(language C CXX OBJC OBJCXX ASM)
  if(CMAKE_${language}_COMPILER)
    continue()
  elseif(language MATCHES XX)
    find_program(CMAKE_${language}_COMPILER clang++ REQUIRED)
  else()
    find_program(CMAKE_${language}_COMPILER clang REQUIRED)
  endif()
endforeach()

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
