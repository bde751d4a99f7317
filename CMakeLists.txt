cmake_minimum_required(VERSION 3.25)

include(cmake/Compilers.cmake)
project(Graft VERSION 0.1.0 LANGUAGES C CXX OBJC OBJCXX ASM)

option(GRAFT_BUILD_TESTS "Build Graft's tests" ${PROJECT_IS_TOP_LEVEL})

include(cmake/Targets.cmake)

add_subdirectory(runtime)
add_subdirectory(foundation)

if(GRAFT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
