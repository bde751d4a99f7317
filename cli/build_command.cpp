// `graft build`, `graft run` and `graft debug`.
#include <cstdlib>

#include "cli/commands.h"
#include "cli/support/elf_file.h"
#include "cli/support/error.h"
#include "cli/toolchain/compile.h"
#include "cli/toolchain/imports.h"
#include "cli/toolchain/installation.h"
#include "cli/toolchain/link.h"

namespace graft::cli {
namespace {

void check_files(const Arguments &arguments, const fs::path &output) {
  for (const Argument &argument : arguments.all) {
    if (argument.kind == Argument::Kind::kFolder) {
      throw Error(argument.file, "is a folder; only `graft test` searches folders");
    }
    std::error_code missing;
    if (fs::equivalent(argument.file, output, missing)) {
      throw Error(output, "is both an input and the output");
    }
  }
  // As when the shell expands `-o *.m`.
  if (Argument::for_file(output).is_objc()) throw Error(output, "will not overwrite a source file");
}

// The Objective-C sources, and the headers that they import from beside them, at any depth.
std::set<fs::path> objc_files(const std::vector<Argument> &sources) {
  std::vector<fs::path> pending;
  for (const Argument &source : sources) {
    if (source.is_objc()) pending.push_back(source.file);
  }
  std::set<fs::path> files;
  while (!pending.empty()) {
    const fs::path file = pending.back().lexically_normal();
    pending.pop_back();
    if (!fs::is_regular_file(file) || !files.insert(file).second) continue;
    for (const std::string &name : imported_headers(file)) {
      pending.push_back(file.parent_path() / name);
    }
  }
  return files;
}

int run_compiler(const Words &arguments) {
  Words command = {compiler()};
  return run_process(command += arguments);
}

// `output` may be empty, for clang's default.
int build(const Arguments &arguments, const fs::path &output, const fs::path &scratch) {
  check_files(arguments, output);
  const std::vector<Argument> sources = arguments.of_kind(Argument::Kind::kSource);
  std::optional<Link> link;
  if (arguments.links()) {
    link = plan_link(arguments, "foundation", output.empty() ? "a.out" : output, scratch);
  } else if (sources.empty()) {
    throw Error("no source files to compile");
  } else if (sources.size() > 1 && !output.empty()) {
    throw Error("-o names one file, but there are several sources to compile separately");
  }

  const Words module_flags = module_import_flags(objc_files(sources), scratch);
  for (const Argument &source : sources) {
    Words words = compile_arguments(source, arguments);
    words += module_flags;
    if (link) {
      words += {"-c", "-o", object_file(source, scratch)};
    } else if (!output.empty()) {
      words += {"-o", output};
    }
    if (const int status = run_compiler(words)) return status;
    if (!source.is_cxx()) continue;
    if (link) {
      separate_block_helpers(object_file(source, scratch));
    } else if (arguments.has_option("-c")) {
      separate_block_helpers(output.empty() ? source.file.filename().replace_extension("o")
                                            : output);
    }
  }
  return link ? run_compiler(link->arguments) : 0;
}

// `command` is what comes before the program on its command line.
int build_and_run(Words command, const RunOptions &options) {
  Words words = {"-g"};
  const Arguments arguments(words += options.clang_arguments);
  arguments.require_executable();

  const TemporaryFolder scratch;
  const auto sources = arguments.of_kind(Argument::Kind::kSource);
  const fs::path name = sources.empty() ? "program" : sources[0].file.stem();
  const fs::path program = scratch.path() / "bin" / name;
  fs::create_directory(program.parent_path());
  if (const int status = build(arguments, program, scratch.path())) return status;

  command += {program};
  return run_with_switches(command += options.program_arguments, options);
}

// An object file or a library is an input to link, even if it is marked as executable.
bool is_program(const fs::path &file) {
  if (file.extension() == ".o" || file.extension() == ".so") return false;
  return find_program(fs::absolute(file)) && ElfFile(file).bytes().starts_with("\177ELF");
}

}  // namespace

int build_command(const BuildOptions &options) {
  const Arguments arguments(options.clang_arguments);
  return build(arguments, options.output, TemporaryFolder().path());
}

int run_with_switches(const Words &command, const RunOptions &options) {
  std::string classes;
  for (const std::string &name : options.traced_classes) classes += name + ',';
  if (!classes.empty()) setenv("OBJC_TRACE_MESSAGES", classes.c_str(), 1);
  if (options.finds_leaks) setenv("OBJC_DEBUG_RETAIN_CYCLES", "YES", 1);
  return run_process(command);
}

int run_command(const RunOptions &options) { return build_and_run({}, options); }

int debug_command(const DebugOptions &options) {
  const std::optional<fs::path> gdb = find_program("gdb");
  if (!gdb) throw Error("gdb", "not found; install it");
  Words command = {*gdb, "--quiet", "--init-command", gdb_extension()};
  if (options.is_batch) command += {"--batch"};
  for (const std::string &each : options.gdb_commands) command += {"--eval-command", each};
  command += {"--args"};

  const Words &inputs = options.clang_arguments;
  if (inputs.size() != 1 || !is_program(inputs[0])) return build_and_run(command, options);
  command += {fs::absolute(inputs[0])};
  return run_with_switches(command += options.program_arguments, options);
}

}  // namespace graft::cli
