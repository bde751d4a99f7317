# Fails unless LIBRARY exports exactly the names in common.txt and in PROCESSOR's own list.
file(GLOB lists ${CMAKE_CURRENT_LIST_DIR}/common.txt ${CMAKE_CURRENT_LIST_DIR}/${PROCESSOR}.txt)
foreach(list ${lists})
  file(STRINGS ${list} names)
  list(APPEND expected ${names})
endforeach()

execute_process(COMMAND ${NM} --dynamic --defined-only --format=just-symbols ${LIBRARY}
  OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" exported "${listing}")
# A sanitizer adds names of its own.
list(FILTER exported EXCLUDE REGEX "^__(odr_)?asan")

set(missing ${expected})
list(REMOVE_ITEM missing ${exported})
set(extra ${exported})
list(REMOVE_ITEM extra ${expected})
if(missing OR extra)
  message(FATAL_ERROR "Listed but not exported: ${missing}\nExported but not listed: ${extra}")
endif()
