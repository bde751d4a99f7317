// What clang is told in order to compile one source.
#pragma once

#include "cli/toolchain/arguments.h"

namespace graft::cli {

// Graft's flags, then the user's, so that the user's win. It names no output and no stage (-c).
Words compile_arguments(const Argument &source, const Arguments &arguments);

fs::path object_file(const Argument &source, const fs::path &scratch);

// When a block captures a C++ type that is private to its file, clang makes the block's helpers
// local, yet lets the linker merge them by name with another file's, and the link fails. This marks
// them as not to be merged. It keeps the file's time, so that nothing is rebuilt for it.
void separate_block_helpers(const fs::path &object);

}  // namespace graft::cli
