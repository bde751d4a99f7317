// The tool's commands. Each returns the exit status, and throws Error for what it refuses.
#pragma once

#include "cli/support/process.h"

namespace graft::cli {

struct BuildOptions {
  Words clang_arguments;  // Files, and options that are not the command's own.
  std::string output;
};
int build_command(const BuildOptions &options);

struct RunOptions {
  Words clang_arguments;
  Words program_arguments;
};
int run_command(const RunOptions &options);

struct TestOptions : RunOptions {
  Words excluded;
  Words without_arc;
  Words prefix_headers;
  Words filters;
  std::string junit_file;
  std::string build_folder;
  unsigned jobs = 0;  // Zero suits the machine.
};
int test_command(const TestOptions &options);

struct FlagsOptions {
  bool compile = false;
  bool link = false;
  bool clangd = false;
};
int flags_command(const FlagsOptions &options);

}  // namespace graft::cli
