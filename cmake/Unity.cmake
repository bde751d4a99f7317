# Most of the time that a C++ file takes to compile goes on the library headers, so a folder's files
# are compiled together. A target with the property GRAFT_ONE_UNIT is compiled whole, so that calls
# between folders inline. A file with options of its own is still compiled alone.

# Takes effect once the calling CMakeLists.txt has ended, so that it sees every source.
function(graft_unify target)
  if(GRAFT_UNITY)
    cmake_language(EVAL CODE "cmake_language(DEFER CALL graft_unify_now ${target})")
  endif()
endfunction()

function(graft_unify_now target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(is_one_unit ${target} GRAFT_ONE_UNIT)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.(cpp|mm)$")
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    if(is_one_unit)
      set(group all)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
