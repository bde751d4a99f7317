# What find_package(Graft) reads. It defines Graft::objc, Graft::Foundation and Graft::XCTest.
include(${CMAKE_CURRENT_LIST_DIR}/RequireClang.cmake)
graft_require_clang(OBJC OBJCXX)
include(${CMAKE_CURRENT_LIST_DIR}/GraftTargets.cmake)
