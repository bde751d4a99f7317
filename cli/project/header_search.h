// Lets a project's files import each other as they do in Xcode, wherever the headers lie.
#pragma once

#include "cli/project/project.h"

namespace graft::cli {

// Flags that resolve "Header.h" and <Library/Header.h>, in any case of letters, as on a Mac's disk.
Words header_search_flags(const Project &project, const fs::path &scratch);

}  // namespace graft::cli
