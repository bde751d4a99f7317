// What clang is told in order to compile one source.
#pragma once

#include "cli/toolchain/arguments.h"

namespace graft::cli {

// Graft's flags, then the user's, so that the user's win. It names no output and no stage (-c).
Words compile_arguments(const Argument &source, const Arguments &arguments);

fs::path object_file(const Argument &source, const fs::path &scratch);

}  // namespace graft::cli
