# The runtime alone, without Foundation. Each *_test file is built at -O0 and -O2, with and without
# ARC; *_arc_test and *_mrc_test files are built only the one way.
set(common_options -Wno-unused-parameter -Wno-objc-protocol-method-implementation)
set(plugin_folder ${CMAKE_CURRENT_BINARY_DIR}/plugins)

function(graft_add_test_library name source)
  add_library(runtime-${name} SHARED ${source})
  set_target_properties(runtime-${name} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${plugin_folder} LINKER_LANGUAGE CXX)
  target_include_directories(runtime-${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(runtime-${name} PRIVATE ${common_options})
  target_link_libraries(runtime-${name} PRIVATE Graft::objc ${ARGN})
endfunction()

graft_add_test_library(support support/support.m)
target_compile_definitions(runtime-support PRIVATE PLUGIN_FOLDER="${plugin_folder}")

add_custom_target(runtime-plugins)
file(GLOB plugins CONFIGURE_DEPENDS plugins/*.m)
foreach(source ${plugins})
  cmake_path(GET source STEM name)
  graft_add_test_library(${name} ${source} runtime-support)
  add_dependencies(runtime-plugins runtime-${name})
endforeach()
target_link_libraries(runtime-load_order PRIVATE runtime-load_base)
# AddressSanitizer would report this one's duplicate symbols before the runtime could.
target_compile_options(runtime-duplicate_exported PRIVATE -fno-sanitize=address)

graft_sources(mrc_sources .)
list(FILTER mrc_sources EXCLUDE REGEX "_property_test")
set(arc_sources ${mrc_sources})
list(FILTER mrc_sources EXCLUDE REGEX "_arc_test")
list(FILTER arc_sources EXCLUDE REGEX "_mrc_test")
set(arc_options -fobjc-arc -fobjc-arc-exceptions)
foreach(memory arc mrc)
  foreach(level ${GRAFT_TEST_LEVELS})
    graft_add_test(runtime-${memory}-${level} SOURCES ${${memory}_sources}
      LIBRARIES Graft::objc runtime-support
      OPTIONS -${level} ${common_options} ${${memory}_options})
    add_dependencies(runtime-${memory}-${level} runtime-plugins)
  endforeach()
endforeach()

# AArch64 kernels have pages of one of three sizes, and trampolines must suit each.
if(CMAKE_CROSSCOMPILING_EMULATOR MATCHES qemu)
  foreach(size 4096 16384 65536)
    set(name runtime-mrc-O0-pages-${size})
    add_test(NAME ${name} COMMAND runtime-mrc-O0 --gtest_brief=1 --gtest_filter=blocks_test.*)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QEMU_PAGESIZE=${size}
      FAIL_REGULAR_EXPRESSION " 0 tests")
  endforeach()
endif()

graft_add_test(runtime-properties SOURCES model_property_test.mm
  LIBRARIES Graft::objc runtime-support rapidcheck OPTIONS -O0 ${common_options})

add_executable(runtime-mistakes programs/mistakes.m)
set_target_properties(runtime-mistakes PROPERTIES LINKER_LANGUAGE CXX)
target_include_directories(runtime-mistakes PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(runtime-mistakes PRIVATE Graft::objc runtime-support)
add_dependencies(runtime-mistakes runtime-plugins)

# The program's output must match when it runs with these settings. The shell turns an abort, which
# CTest would count as a failure, into a line of that output.
function(graft_add_switch_test name settings output)
  add_test(NAME runtime-switches-${name} COMMAND sh -c [["$@"; echo "status $?"]] sh
    env ${settings} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:runtime-mistakes>)
  set_tests_properties(runtime-switches-${name} PROPERTIES PASS_REGULAR_EXPRESSION "${output}")
endfunction()

set(line "[^\n]*\n")
graft_add_switch_test(default "" "^objc[^\n]*in both${line}objc[^\n]*__weak${line}survived")
graft_add_switch_test(off "OBJC_DEBUG_DUPLICATE_CLASSES=NO;OBJC_DEBUG_WEAK_ERRORS=NO" "^survived")
graft_add_switch_test(sync OBJC_DEBUG_SYNC_ERRORS=YES "objc_sync_exit.*error -1.*survived")
graft_add_switch_test(fatal OBJC_DEBUG_WEAK_ERRORS=fatal "__weak variable.*status 134")
graft_add_switch_test(help OBJC_HELP=YES "OBJC_PRINT_LOAD_METHODS: .*OBJC_DEBUG_WEAK_ERRORS: ")
graft_add_switch_test(print "OBJC_PRINT_LOAD_METHODS=YES;OBJC_PRINT_INITIALIZE_METHODS=YES"
  "LOAD: ..NSObject load.*INITIALIZE: thread 0x[0-9a-f]+: calling ..Host initialize")

add_test(NAME runtime-exports COMMAND ${CMAKE_COMMAND}
  -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:graft-objc> -DPROCESSOR=${CMAKE_SYSTEM_PROCESSOR}
  -P ${CMAKE_CURRENT_SOURCE_DIR}/exports/check.cmake)
