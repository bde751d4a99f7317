graft_add_test(modules SOURCES import_test.m LIBRARIES Graft::Foundation graft-xctest
  OPTIONS -O0 -fobjc-arc -fmodules -fmodules-cache-path=${CMAKE_CURRENT_BINARY_DIR}/cache)
