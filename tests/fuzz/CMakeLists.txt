# libFuzzer targets, each instrumenting one parser's sources. scripts/fuzz builds and runs them.
add_custom_target(fuzzers)

function(graft_add_fuzzer name)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  file(GLOB fuzzer ${name}_fuzzer.*)
  add_executable(fuzz-${name} EXCLUDE_FROM_ALL ${fuzzer} ${ARGN})
  target_include_directories(fuzz-${name} PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
  set(options -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
  target_compile_options(fuzz-${name} PRIVATE -O1 -fblocks -fsigned-char ${options})
  target_link_options(fuzz-${name} PRIVATE ${options})
  add_dependencies(fuzzers fuzz-${name})
endfunction()

graft_add_fuzzer(type_encoding runtime/abi/type_encoding.cpp foundation/invocation/type_encoding.cpp)
graft_add_fuzzer(property_attributes runtime/abi/property_attributes.cpp)
graft_add_fuzzer(key_path foundation/key_value/key_path_syntax.cpp)
set(text format.cpp format_parser.cpp numbers.cpp text.cpp text_buffer.cpp utf.cpp)
list(TRANSFORM text PREPEND foundation/text/)
graft_add_fuzzer(format ${text})

# Unarchiving needs the rest of Foundation, which is linked in as it was compiled.
file(GLOB coding RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/foundation/coding/*.mm)
graft_add_fuzzer(archive ${coding})
set_source_files_properties(archive_fuzzer.mm PROPERTIES COMPILE_OPTIONS -fobjc-arc)
target_link_libraries(fuzz-archive PRIVATE
  "$<FILTER:$<TARGET_OBJECTS:graft-foundation>,EXCLUDE,/coding[/.][^/]*$>"
  $<TARGET_PROPERTY:graft-foundation,LINK_LIBRARIES> graft-objc)
add_dependencies(fuzz-archive graft-foundation)
