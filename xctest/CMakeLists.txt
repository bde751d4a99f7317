# XCTest. Graft::XCTest also brings a main(), which the linker takes only if a program has none.
graft_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
graft_add_library(xctest ${sources})
set_target_properties(graft-xctest PROPERTIES EXPORT_NAME XCTestLibrary)
target_compile_options(graft-xctest PRIVATE $<$<COMPILE_LANGUAGE:OBJCXX>:-fobjc-arc>)
target_link_libraries(graft-xctest PUBLIC graft-foundation)

add_library(graft-xctest-main STATIC main/main.m)
add_library(Graft::XCTest ALIAS graft-xctest-main)
set_target_properties(graft-xctest-main PROPERTIES EXPORT_NAME XCTest)
target_link_libraries(graft-xctest-main PUBLIC graft-xctest)
