# Settings and helpers that all of Graft's own targets share.
include(${CMAKE_CURRENT_LIST_DIR}/Unity.cmake)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_OBJCXX_STANDARD 23)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
foreach(language C CXX OBJC OBJCXX)
  set(CMAKE_${language}_FLAGS_RELEASE "-O2 -g1 -gdwarf-4")
endforeach()

add_compile_options(-Wall -Wextra $<$<BOOL:${PROJECT_IS_TOP_LEVEL}>:-Werror>)
# A project that embeds Graft and names no build type still wants a fast runtime.
add_compile_options($<$<CONFIG:>:-O2>)

if(GRAFT_SANITIZE)
  add_compile_options(-O1 -fno-omit-frame-pointer
    -fsanitize=${GRAFT_SANITIZE} -fno-sanitize-recover=all)
  # The libraries are C++ even where a test program is not.
  add_link_options(-fsanitize=${GRAFT_SANITIZE} -fsanitize-link-c++-runtime)
  link_libraries(stdc++)
endif()

# What any code that uses Graft is compiled with. `char` is signed on all of Apple's processors.
set(GRAFT_C_FLAGS -fblocks -fexceptions -fno-plt -fsigned-char)
set(GRAFT_OBJC_FLAGS -fobjc-runtime=macosx-10.15 -fobjc-weak)
# Clang 22 alone would refuse to assign an NSString * to an NSMutableString *. Xcode only warns.
set(GRAFT_LENIENCE -Wno-error=incompatible-pointer-types)
set(GRAFT_COMPILE_OPTIONS
  "$<$<OR:$<COMPILE_LANG_AND_ID:C,Clang>,$<COMPILE_LANG_AND_ID:CXX,Clang>>:${GRAFT_C_FLAGS}>"
  "$<$<COMPILE_LANGUAGE:OBJC,OBJCXX>:${GRAFT_C_FLAGS};${GRAFT_OBJC_FLAGS}>"
  $<$<AND:$<COMPILE_LANGUAGE:OBJC>,$<NOT:$<BOOL:$<TARGET_PROPERTY:GRAFT_IS_OWN>>>>:${GRAFT_LENIENCE}>
  $<$<AND:$<COMPILE_LANGUAGE:CXX,OBJCXX>,$<BOOL:$<TARGET_PROPERTY:GRAFT_BINDS_LAZILY>>>:-fplt>
  $<$<AND:$<COMPILE_LANGUAGE:OBJC,OBJCXX>,$<NOT:$<BOOL:$<TARGET_PROPERTY:GRAFT_NO_ARC>>>>:-fobjc-arc>)

# The same for the tool and pkg-config, which give one list for all languages. Debian 12's valgrind
# cannot read clang's DWARF 5.
set(GRAFT_USER_FLAGS ${GRAFT_C_FLAGS} ${GRAFT_OBJC_FLAGS} -fobjc-arc -fPIC
  -fdebug-default-version=4 ${GRAFT_LENIENCE} -Qunused-arguments)

# A user's target has ARC unless it sets this property. Graft's own targets all set it.
define_property(TARGET PROPERTY GRAFT_NO_ARC INITIALIZE_FROM_VARIABLE GRAFT_NO_ARC)
set(GRAFT_NO_ARC ON)
# For these, every warning stays an error.
define_property(TARGET PROPERTY GRAFT_IS_OWN INITIALIZE_FROM_VARIABLE GRAFT_IS_OWN)
set(GRAFT_IS_OWN ON)

# Sets `result` to the sources under the given folders, leaving out those for other processors.
function(graft_sources result)
  set(sources)
  foreach(folder ${ARGN})
    file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.m ${folder}/*.mm
      ${folder}/${CMAKE_SYSTEM_PROCESSOR}/*.cpp ${folder}/${CMAKE_SYSTEM_PROCESSOR}/*.S)
    list(APPEND sources ${found})
  endforeach()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Adds the shared library graft-<name>. It exports only what the public headers mark as visible.
function(graft_add_library name)
  add_library(graft-${name} SHARED ${ARGN} ${PROJECT_SOURCE_DIR}/cmake/string_instance.cpp)
  # The version goes in the suffix because the plain .so is a linker script, not a symbolic link.
  set_target_properties(graft-${name} PROPERTIES
    SUFFIX .so.${PROJECT_VERSION_MAJOR} LINKER_LANGUAGE CXX
    # Otherwise CMake pads the run path with an empty entry, which means the current folder.
    INSTALL_RPATH $ORIGIN BUILD_WITH_INSTALL_RPATH ON)
  target_include_directories(graft-${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(graft-${name} PRIVATE -fvisibility=hidden
    $<$<COMPILE_LANGUAGE:CXX,OBJCXX>:-fvisibility-inlines-hidden>)
  target_link_options(graft-${name} PRIVATE LINKER:-z,nodelete
    LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map)
  # Fewer relocation pages to read, and fewer mappings to make, at every start-up.
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    target_link_options(graft-${name} PRIVATE LINKER:-z,pack-relative-relocs,-z,noseparate-code)
  endif()
  graft_unify(graft-${name})
endfunction()
