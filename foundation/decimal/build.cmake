# Boost includes <iostream> without needing it, and that would set up C++'s locales at start-up.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/decimal.cpp
  PROPERTIES COMPILE_DEFINITIONS _GLIBCXX_IOSTREAM)
