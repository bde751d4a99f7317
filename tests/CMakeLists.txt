find_package(GTest REQUIRED)

# Debian's RapidCheck uses std::aligned_storage, which C++23 deprecates.
add_library(rapidcheck INTERFACE IMPORTED)
target_link_libraries(rapidcheck INTERFACE -lrapidcheck)
target_compile_options(rapidcheck INTERFACE -Wno-deprecated-declarations)

add_library(graft-test-runner STATIC support/runner.cpp)
target_include_directories(graft-test-runner PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
target_compile_options(graft-test-runner PRIVATE -fblocks -O0)
target_compile_definitions(graft-test-runner PRIVATE GTEST_DONT_DEFINE_TEST)
target_link_libraries(graft-test-runner PUBLIC GTest::gmock)

# The optimisation levels at which a suite is built. A sanitizer needs only one.
if(GRAFT_SANITIZE)
  set(GRAFT_TEST_LEVELS O0)
else()
  set(GRAFT_TEST_LEVELS O0 O2)
endif()

# Adds a test program: graft_add_test(name SOURCES … LIBRARIES … OPTIONS …).
function(graft_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES;OPTIONS")
  add_executable(${name} ${test_SOURCES})
  set_target_properties(${name} PROPERTIES
    LINKER_LANGUAGE CXX RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_compile_options(${name} PRIVATE ${test_OPTIONS})
  target_link_libraries(${name} PRIVATE graft-test-runner ${test_LIBRARIES})
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

# Each folder with a CMakeLists.txt is a suite.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
