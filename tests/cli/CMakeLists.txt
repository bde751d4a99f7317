# Tests of the tool and of installing, which use them as a user would, outside the checkout.
if(NOT TARGET graft)
  return()
endif()

find_program(GRAFT_PYTHON python3 REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script ${scripts})
  cmake_path(GET script STEM module)
  string(REGEX REPLACE "_test$" "" name ${module})
  # This one builds Graft again, so it runs only with `ctest -C Full`.
  set(only)
  if(name STREQUAL fetch_content)
    set(only CONFIGURATIONS Full)
  endif()
  add_test(NAME cli-${name} COMMAND ${GRAFT_PYTHON} -B -m unittest ${module} ${only}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(cli-${name} PROPERTIES ENVIRONMENT GRAFT_BUILD=${PROJECT_BINARY_DIR})
endforeach()

# The tests compile these for themselves. The target gives clang-tidy and clangd their flags.
add_library(cli-test-programs OBJECT EXCLUDE_FROM_ALL programs/inspected.m programs/observed.m)
target_compile_options(cli-test-programs PRIVATE -fobjc-arc -w)
target_link_libraries(cli-test-programs PRIVATE Graft::Foundation)

# The tests build these with the tool. This only tells editors and linters how they are compiled.
add_library(cli-checked-programs OBJECT EXCLUDE_FROM_ALL
  programs/memory_mistakes.m programs/orderings.m)
target_link_libraries(cli-checked-programs PRIVATE Graft::Foundation)
target_compile_options(cli-checked-programs PRIVATE -Wno-unused-parameter)
set_source_files_properties(programs/orderings.m PROPERTIES COMPILE_OPTIONS -fobjc-arc)
