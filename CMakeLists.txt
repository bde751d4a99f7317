cmake_minimum_required(VERSION 4.4)

include(cmake/Compilers.cmake)
project(Graft VERSION 0.1.0 DESCRIPTION "Objective-C runtime and core Foundation for Linux"
  LANGUAGES ${GRAFT_LANGUAGES})

option(GRAFT_BUILD_TESTS "Build Graft's tests" ${PROJECT_IS_TOP_LEVEL})
option(GRAFT_BUILD_TOOL "Build the graft tool" ${PROJECT_IS_TOP_LEVEL})
option(GRAFT_UNITY "Compile each folder as one unit: quicker from clean, slower after an edit" ON)
option(GRAFT_OPTIMIZE_FOUNDATION "Off makes Foundation quick to compile and slow to run" ON)
set(GRAFT_SANITIZE "" CACHE STRING "The argument to -fsanitize=, such as address,undefined")

# Graft has no C++ modules to look for.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(cmake/RequireToolchain.cmake)
include(cmake/Targets.cmake)

add_subdirectory(runtime)
add_subdirectory(foundation)
add_subdirectory(xctest)
include(cmake/Layout.cmake)

if(GRAFT_BUILD_TOOL)
  add_subdirectory(cli)
  include(cmake/Install.cmake)
endif()

if(GRAFT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
