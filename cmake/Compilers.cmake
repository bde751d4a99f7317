set(GRAFT_LANGUAGES CXX OBJC OBJCXX ASM)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  # The libraries have no C. Enabled after a parent project's Objective-C, it would claim .m files.
  list(PREPEND GRAFT_LANGUAGES C)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
endif()

# Only clang emits Apple's Objective-C ABI, so it is the default for every language.
foreach(language ${GRAFT_LANGUAGES})
  if(CMAKE_${language}_COMPILER)
    continue()
  elseif(language MATCHES XX)
    find_program(CMAKE_${language}_COMPILER NAMES clang++-22 clang++ REQUIRED)
  else()
    find_program(CMAKE_${language}_COMPILER NAMES clang-22 clang REQUIRED)
  endif()
endforeach()
