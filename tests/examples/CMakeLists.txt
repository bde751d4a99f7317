# Builds each program in examples/, and compares what it prints with <name>.txt here.
add_custom_target(examples)

file(GLOB programs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.m)
foreach(program ${programs})
  cmake_path(GET program STEM name)
  add_executable(example-${name} ${program})
  target_compile_options(example-${name} PRIVATE -fobjc-arc)
  target_link_libraries(example-${name} PRIVATE Graft::Foundation)
  add_dependencies(examples example-${name})
  add_test(NAME example-${name}
    COMMAND bash -o pipefail -c [["$@" | diff -u "$0" -]] ${CMAKE_CURRENT_SOURCE_DIR}/${name}.txt
      ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:example-${name}>)
endforeach()
