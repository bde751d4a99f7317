# Gives the build folder the layout of an installation: bin/, include/graft/ and lib/.
set(lib ${PROJECT_BINARY_DIR}/lib)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/include/graft SYMBOLIC)

add_custom_command(OUTPUT ${lib}/graft-start.o
  COMMAND ${CMAKE_LINKER} -r $<TARGET_OBJECTS:graft-start> -o ${lib}/graft-start.o
  DEPENDS graft-start $<TARGET_OBJECTS:graft-start> COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(graft-start-object DEPENDS ${lib}/graft-start.o)
add_custom_target(graft-libraries ALL)
set(GRAFT_LINKER_FILES ${lib}/graft-start.o ${lib}/graft-keep.ld)

# Each plain .so is a linker script that names the library, those beneath it and the start object.
set(GRAFT_LIBRARIES graft-objc graft-foundation graft-xctest)
set(inputs graft-start.o)
foreach(library ${GRAFT_LIBRARIES})
  string(PREPEND inputs "$<TARGET_FILE_NAME:${library}> ")
  file(GENERATE OUTPUT ${lib}/lib${library}.so CONTENT "INPUT(${inputs})\n")
  list(APPEND GRAFT_LINKER_FILES ${lib}/lib${library}.so)
endforeach()
list(APPEND GRAFT_LIBRARIES graft-xctest-main)
add_dependencies(graft-libraries ${GRAFT_LIBRARIES})

# The start object names keep.ld as a dependent library, which only lld heeds and only lld needs.
configure_file(${CMAKE_CURRENT_LIST_DIR}/keep.ld ${lib}/graft-keep.ld COPYONLY)
target_compile_options(graft-start PRIVATE
  "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-Xclang --dependent-lib=graft-keep.ld>")
target_link_directories(graft-objc PUBLIC $<BUILD_INTERFACE:${lib}> $<INSTALL_INTERFACE:lib>)

# Whatever links the runtime gets the start object. As a source it would make the link a C++ one.
target_link_libraries(graft-objc INTERFACE m
  $<BUILD_INTERFACE:${lib}/graft-start.o> $<INSTALL_INTERFACE:$<INSTALL_PREFIX>/lib/graft-start.o>)
add_dependencies(graft-objc graft-start-object)
# On Linux, CMake records no run path in what it links as Objective-C.
target_link_options(graft-objc INTERFACE
  $<$<LINK_LANGUAGE:OBJC,OBJCXX>:LINKER:-rpath=$<TARGET_FILE_DIR:$<TARGET_NAME:graft-objc>>>)
