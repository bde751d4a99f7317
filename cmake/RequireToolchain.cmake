# What building Graft needs. Programs that use it need less: any clang from 14 on.
include(${CMAKE_CURRENT_LIST_DIR}/RequireClang.cmake)
include(CheckSourceCompiles)

graft_require_clang(CXX OBJC OBJCXX ASM)
foreach(language CXX OBJCXX)
  if(CMAKE_${language}_COMPILER_VERSION VERSION_LESS 22)
    message(FATAL_ERROR "Building Graft needs clang 22 or later, but "
      "${CMAKE_${language}_COMPILER} is version ${CMAKE_${language}_COMPILER_VERSION}. "
      "Configure a new build folder with CC=clang-22 CXX=clang++-22.")
  endif()
endforeach()

# A cross build takes the target's own C++ library, and Debian's for AArch64 is from GCC 12.
if(NOT CMAKE_CROSSCOMPILING)
  check_source_compiles(CXX "#include <version>\nstatic_assert(_GLIBCXX_RELEASE >= 16);\nint main() {}"
    GRAFT_HAS_GCC_16_LIBRARY)
  if(NOT GRAFT_HAS_GCC_16_LIBRARY)
    unset(GRAFT_HAS_GCC_16_LIBRARY CACHE)
    message(FATAL_ERROR "Building Graft needs the C++ library of GCC 16 or later, and "
      "${CMAKE_CXX_COMPILER} does not find it. docs/installing.md says how to point clang to it.")
  endif()
endif()
