# Stops with advice if one of these languages is enabled with a compiler other than clang.
function(graft_require_clang)
  foreach(language ${ARGN})
    if(CMAKE_${language}_COMPILER_LOADED AND NOT CMAKE_${language}_COMPILER_ID STREQUAL Clang)
      message(FATAL_ERROR "Graft needs clang, but the ${language} compiler is "
        "${CMAKE_${language}_COMPILER}. "
        "Configure a new build folder with CC=clang-22 CXX=clang++-22.")
    endif()
  endforeach()
endfunction()
