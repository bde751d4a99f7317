// What clang is told in order to link an executable or a shared library.
#pragma once

#include "cli/toolchain/arguments.h"

namespace graft::cli {

struct Link {
  Words arguments;
  std::vector<fs::path> inputs;  // The files that it reads, apart from the system's.
};

// Expects each source's object file in `scratch`. `library` is as for link_flags().
Link plan_link(const Arguments &arguments, const std::string &library, const fs::path &output,
               const fs::path &scratch);

}  // namespace graft::cli
