# Each folder becomes <folder>-O0 and <folder>-O2, with ARC except for *_mrc_test.m. Its
# *_property_test.mm files become <folder>-properties, built once because RapidCheck compiles slowly.
file(GLOB entries CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(folder ${entries})
  graft_sources(examples ${folder})
  set(properties ${examples})
  set(manual ${examples})
  list(FILTER examples EXCLUDE REGEX "_property_test")
  list(FILTER properties INCLUDE REGEX "_property_test")
  list(FILTER manual INCLUDE REGEX "_mrc_test")
  set_source_files_properties(${manual} PROPERTIES COMPILE_OPTIONS -fno-objc-arc)

  if(examples)
    foreach(level ${GRAFT_TEST_LEVELS})
      graft_add_test(${folder}-${level} SOURCES ${examples} LIBRARIES Graft::Foundation
        OPTIONS -${level} -fobjc-arc -fobjc-arc-exceptions -Wno-unused-parameter)
    endforeach()
  endif()
  if(properties)
    graft_add_test(${folder}-properties SOURCES ${properties}
      LIBRARIES Graft::Foundation rapidcheck OPTIONS -O0 -fobjc-arc -Wno-unused-parameter)
  endif()
endforeach()
