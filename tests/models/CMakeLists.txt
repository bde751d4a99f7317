# Checks the bias protocol with spin, and that the check notices when a step is left out.
if(GRAFT_SANITIZE OR CMAKE_CROSSCOMPILING)
  return()
endif()

find_program(SPIN spin REQUIRED)

function(graft_add_model_check name expected)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(MAKE_DIRECTORY ${folder})
  configure_file(bias.pml ${folder}/bias.pml COPYONLY)
  add_test(NAME ${name} COMMAND ${SPIN} ${ARGN} -run -O0 -w20 bias.pml WORKING_DIRECTORY ${folder})
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
endfunction()

graft_add_model_check(bias-model "errors: 0")
graft_add_model_check(bias-model-without-membarrier "assertion violated" -DWITHOUT_MEMBARRIER)
graft_add_model_check(bias-model-without-wait "assertion violated" -DWITHOUT_WAIT)
