# The samples are test programs as a user would write them. The suite runs them and reads the output.
add_executable(xctest-samples samples/lifecycle.m samples/assertions.m samples/waiting.m samples/cpp.mm)
target_compile_options(xctest-samples PRIVATE -O0 $<$<COMPILE_LANGUAGE:OBJC>:-fobjc-arc -fobjc-arc-exceptions>)
target_link_libraries(xctest-samples PRIVATE Graft::XCTest)

add_executable(xctest-empty samples/empty.m)
target_link_libraries(xctest-empty PRIVATE Graft::XCTest)

graft_add_test(xctest SOURCES xctest_test.m LIBRARIES Graft::Foundation OPTIONS -O0 -fobjc-arc
  "-DSAMPLES=\"$<TARGET_FILE:xctest-samples>\"" "-DEMPTY=\"$<TARGET_FILE:xctest-empty>\""
  "-DEMULATOR=\"$<JOIN:${CMAKE_CROSSCOMPILING_EMULATOR}, >\"")
add_dependencies(xctest xctest-samples xctest-empty)
