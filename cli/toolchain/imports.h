// Finds what a source file imports, and makes `@import` work without clang's modules.
#pragma once

#include <set>

#include "cli/support/process.h"

namespace graft::cli {

// The names in a file's #import, #include and @import lines, such as "Library/Header.h".
std::set<std::string> imported_headers(const fs::path &file);

// The headers directly inside a folder, in order of name.
std::vector<fs::path> headers_in(const fs::path &folder);

// Flags that have clang read `@import Name;` in these files as `#import <Name/Name.h>`. A real
// module needs a module map, which Xcode generates and libraries therefore do not ship.
Words module_import_flags(const std::set<fs::path> &files, const fs::path &scratch);

}  // namespace graft::cli
