# XCTest, and the main() that a test program links when it has none of its own.
graft_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
graft_add_library(xctest ${sources})
add_library(Graft::XCTest ALIAS graft-xctest)
target_compile_options(graft-xctest PRIVATE $<$<COMPILE_LANGUAGE:OBJCXX>:-fobjc-arc>)
target_link_libraries(graft-xctest PUBLIC graft-foundation)

add_library(graft-xctest-main STATIC main/main.c)
add_library(Graft::XCTestMain ALIAS graft-xctest-main)
target_link_libraries(graft-xctest-main PUBLIC graft-xctest)
