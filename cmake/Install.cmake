# `cmake --install`, and the Debian package. Every path inside is relative, so an installation can
# be moved. The names keep clear of GCC's libobjc and of GNUstep.
include(CMakePackageConfigHelpers)

set_target_properties(graft-objc PROPERTIES EXPORT_NAME objc)
set_target_properties(graft-foundation PROPERTIES EXPORT_NAME Foundation)
target_include_directories(graft-objc INTERFACE $<INSTALL_INTERFACE:include/graft>)

install(TARGETS graft ${GRAFT_LIBRARIES} EXPORT Graft
  RUNTIME DESTINATION bin LIBRARY DESTINATION lib ARCHIVE DESTINATION lib)
install(TARGETS graft-json LIBRARY DESTINATION lib)
install(FILES ${GRAFT_LINKER_FILES} DESTINATION lib)
install(DIRECTORY include/ DESTINATION include/graft)
install(FILES cli/debugger/graft_gdb.py DESTINATION share/graft)
install(FILES LICENSE DESTINATION share/doc/graft RENAME copyright)

list(JOIN GRAFT_USER_FLAGS " " user_flags)
configure_file(cmake/graft.pc.in graft.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/graft.pc DESTINATION lib/pkgconfig)

write_basic_package_version_file(GraftConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT Graft NAMESPACE Graft:: FILE GraftTargets.cmake DESTINATION lib/cmake/Graft)
install(FILES cmake/GraftConfig.cmake cmake/RequireClang.cmake
  ${PROJECT_BINARY_DIR}/GraftConfigVersion.cmake DESTINATION lib/cmake/Graft)

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_PACKAGE_NAME graft)
set(CPACK_PACKAGE_CONTACT "The Graft contributors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# ICU is opened on first use, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-22, ninja-build, libicu72")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gdb, graphviz, libclang-rt-22-dev, lld-22")
include(CPack)
