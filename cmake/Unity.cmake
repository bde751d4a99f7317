# Most of the time that a C++ file takes to compile goes on the library headers, so a folder's files
# are compiled together. CMake's own UNITY_BUILD leaves out Objective-C++ until version 3.29.

# Takes effect once the calling CMakeLists.txt has ended, so that it sees every file's properties.
# A target with the property GRAFT_ONE_UNIT is compiled whole, so that calls between folders inline.
# A file with options of its own, or with SKIP_UNITY_BUILD_INCLUSION, is still compiled alone.
function(graft_unify target)
  if(GRAFT_UNITY)
    cmake_language(EVAL CODE "cmake_language(DEFER CALL graft_unify_now ${target})")
  endif()
endfunction()

function(graft_can_unify result source)
  set(${result} OFF PARENT_SCOPE)
  foreach(property COMPILE_OPTIONS COMPILE_FLAGS COMPILE_DEFINITIONS INCLUDE_DIRECTORIES
      SKIP_UNITY_BUILD_INCLUSION)
    get_source_file_property(value ${source} ${property})
    if(value)
      return()
    endif()
  endforeach()
  set(${result} ON PARENT_SCOPE)
endfunction()

function(graft_unify_now target)
  get_target_property(sources ${target} SOURCES)
  get_target_property(is_one_unit ${target} GRAFT_ONE_UNIT)
  set(candidates ${sources})
  list(FILTER candidates INCLUDE REGEX "\\.(cpp|mm)$")
  set(units)
  foreach(source ${candidates})
    graft_can_unify(can_unify ${source})
    if(can_unify)
      list(REMOVE_ITEM sources ${source})
      cmake_path(ABSOLUTE_PATH source NORMALIZE)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME folder)
      if(is_one_unit)
        set(folder all)
      endif()
      cmake_path(GET source EXTENSION LAST_ONLY extension)
      list(APPEND units ${folder}${extension})
      string(APPEND text_of_${folder}${extension} "#include \"${source}\"\n")
    endif()
  endforeach()

  list(REMOVE_DUPLICATES units)
  foreach(unit ${units})
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${target}.unity/${unit})
    file(CONFIGURE OUTPUT ${file} CONTENT "@text_of_${unit}@" @ONLY)
    list(APPEND sources ${file})
  endforeach()
  set_target_properties(${target} PROPERTIES SOURCES "${sources}")
endfunction()
