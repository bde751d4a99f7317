// Where Graft's headers and libraries are, and the flags that use them. The build folder has the
// layout of an installation, and both are found from the tool's own path.
#pragma once

#include <string_view>

#include "cli/support/process.h"

namespace graft::cli {

// A file in the installation's lib folder. It is an error if it is missing.
fs::path installed_library(std::string_view name);

fs::path gdb_extension();

// For any of the four languages.
Words compile_flags();

// `library` is "foundation" or "xctest"; each brings in what lies beneath it, and the start object.
Words link_flags(const std::string &library);

// Lets a program find the shared libraries in `folder` with no environment set.
Words run_path_flags(const fs::path &folder);

// $GRAFT_CC, or else clang-22, or else clang.
fs::path compiler();

}  // namespace graft::cli
