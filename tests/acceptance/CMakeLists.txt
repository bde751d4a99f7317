# Whole programs, written as for macOS, that each check one feature from end to end.
add_custom_target(acceptance)

function(add_acceptance_program name level source)
  add_executable(${name} ${source})
  target_compile_options(${name} PRIVATE -${level} -fobjc-arc -fobjc-arc-exceptions -Wno-unused-parameter)
  target_link_libraries(${name} PRIVATE Graft::Foundation ${ARGN})
  add_dependencies(acceptance-${level} ${name})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

file(GLOB programs CONFIGURE_DEPENDS *.m)
foreach(level ${GRAFT_TEST_LEVELS})
  add_custom_target(acceptance-${level})
  add_dependencies(acceptance acceptance-${level})
  foreach(program ${programs})
    cmake_path(GET program STEM name)
    add_acceptance_program(acceptance-${name}-${level} ${level} ${program})
  endforeach()

  # Two libraries with one file name, in folders of their own. CMake gives no soname or run
  # path to what it links as Objective-C.
  foreach(version original grown)
    add_library(base-${version}-${level} SHARED nonfragile_ivars/Base.m)
    set_target_properties(base-${version}-${level} PROPERTIES OUTPUT_NAME base LINKER_LANGUAGE CXX
      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${version}-${level})
    target_compile_options(base-${version}-${level} PRIVATE -${level} -fobjc-arc)
    target_link_libraries(base-${version}-${level} PRIVATE Graft::Foundation)
  endforeach()
  target_compile_definitions(base-grown-${level} PRIVATE GROWN)

  # The same executable runs with each. LD_LIBRARY_PATH comes before a RUNPATH, but not an RPATH.
  set(name acceptance-nonfragile_ivars-${level})
  add_acceptance_program(${name} ${level} nonfragile_ivars/main.m base-original-${level})
  target_link_options(${name} PRIVATE LINKER:--enable-new-dtags)
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  add_dependencies(${name} base-grown-${level})
  add_test(NAME ${name}-grown COMMAND ${name} grown)
  set_tests_properties(${name}-grown PROPERTIES
    ENVIRONMENT LD_LIBRARY_PATH=${CMAKE_CURRENT_BINARY_DIR}/grown-${level})
endforeach()
