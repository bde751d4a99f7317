# Many threads at once. The suite runs this briefly, and scripts/stress runs it for long.
add_library(stress-category MODULE plugin/category.m)
set_target_properties(stress-category PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} LINKER_LANGUAGE CXX)
target_link_libraries(stress-category PRIVATE Graft::objc)

graft_sources(sources .)
graft_add_test(stress SOURCES ${sources} LIBRARIES Graft::Foundation
  OPTIONS -fobjc-arc -Wno-unused-parameter)
target_compile_definitions(stress PRIVATE CATEGORY_PLUGIN="$<TARGET_FILE:stress-category>")
add_dependencies(stress stress-category)

add_test(NAME stress-unbiased COMMAND stress --gtest_brief=1 --gtest_filter=races_test.*)
set_tests_properties(stress-unbiased PROPERTIES
  ENVIRONMENT "OBJC_DISABLE_BIAS=YES;STRESS_SECONDS=2")
