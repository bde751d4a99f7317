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
  Words traced_classes;
  bool finds_leaks = false;
};
int run_command(const RunOptions &options);

// Runs the command with the runtime's switches set as the options ask.
int run_with_switches(const Words &command, const RunOptions &options);

struct DebugOptions : RunOptions {
  Words gdb_commands;
  bool is_batch = false;
};
int debug_command(const DebugOptions &options);

struct TestOptions : RunOptions {
  Words excluded;
  Words without_arc;
  Words file_options;  // Each is PATTERN=OPTION.
  Words prefix_headers;
  Words filters;
  std::string junit_file;
  std::string build_folder;
  unsigned jobs = 0;  // Zero suits the machine.
};
int test_command(const TestOptions &options);

struct InspectOptions {
  std::string file;
  std::string class_name;
  bool json = false;
  bool dot = false;
};
int inspect_command(const InspectOptions &options);

struct FlagsOptions {
  bool compile = false;
  bool link = false;
  bool clangd = false;
};
int flags_command(const FlagsOptions &options);

}  // namespace graft::cli
