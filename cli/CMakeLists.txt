# The graft tool. Its time goes in waiting for clang, so it is built for a quick build.
list(JOIN GRAFT_USER_FLAGS "\", \"" user_flags)
configure_file(config.h.in config.h)

graft_sources(sources . support toolchain project inspect)
add_executable(graft ${sources} ../runtime/abi/property_attributes.cpp ../runtime/abi/type_encoding.cpp)
set_target_properties(graft PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_include_directories(graft PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
target_compile_options(graft PRIVATE -O0 -g0 -fblocks -idirafter ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(graft PRIVATE elf)
# So that the Debian package runs where there is only Debian 12's libstdc++.
target_link_options(graft PRIVATE -static-libstdc++)
add_dependencies(graft graft-libraries)
graft_unify(graft)

configure_file(debugger/graft_gdb.py ${PROJECT_BINARY_DIR}/share/graft/graft_gdb.py COPYONLY)
