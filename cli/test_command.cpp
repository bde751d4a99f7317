// `graft test`.
#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "cli/commands.h"
#include "cli/project/header_search.h"
#include "cli/project/ninja_build.h"
#include "cli/support/error.h"
#include "cli/toolchain/compile.h"
#include "cli/toolchain/imports.h"
#include "cli/toolchain/installation.h"

namespace graft::cli {
namespace {

// One for each working folder and list of inputs, under the user's cache if there is one.
std::optional<fs::path> cached_build_folder(const Arguments &arguments) {
  const char *cache = std::getenv("XDG_CACHE_HOME");
  const char *home = std::getenv("HOME");
  if (!(cache && *cache) && !(home && *home)) return std::nullopt;
  std::string inputs;
  for (const Argument &argument : arguments.all) {
    if (argument.kind != Argument::Kind::kOption) inputs += argument.file.string() + '\n';
  }
  const fs::path folder = (cache && *cache ? cache : fs::path(home) / ".cache") / "graft" /
                          unique_name(".") / std::to_string(std::hash<std::string>()(inputs));
  std::error_code unwritable;
  fs::create_directories(folder, unwritable);
  return unwritable ? std::nullopt : std::optional(folder);
}

// Until this process ends, so that two runs never write the same objects.
void lock_build_folder(const fs::path &folder) {
  fs::create_directories(folder);
  const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) throw Error(folder, std::strerror(errno));
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
  report("waiting for another run that is using " + folder.string());
  flock(descriptor, LOCK_EX);
}

Words prefix_header_flags(const Argument &source, const Project &project, const Words &chosen) {
  Words flags;
  if (!source.is_objc()) return flags;
  for (const std::string &header : chosen) flags += {"-include", header};
  if (!chosen.empty()) return flags;
  if (const auto found = project.prefix_header_for(source.file)) flags += {"-include", *found};
  return flags;
}

// A clang option for some sources only, like the compiler flags of a file in Xcode.
struct FileOption {
  PathPatterns files;
  std::string option;
};

std::vector<FileOption> file_options(const TestOptions &options) {
  std::vector<FileOption> all = {{{"--no-arc", options.without_arc}, "-fno-objc-arc"}};
  for (const std::string &text : options.file_options) {
    const size_t equals = text.find("=-");
    if (equals == std::string::npos)
      throw Error("--option-for " + text, "expected PATTERN=OPTION, such as 'Old*.mm=-std=c++98'");
    all.push_back({{"--option-for", {text.substr(0, equals)}}, text.substr(equals + 1)});
  }
  return all;
}

int build_tests(const TestOptions &options, const Project &project, const fs::path &program) {
  const fs::path folder = program.parent_path();
  Words shared_flags = header_search_flags(project, folder);
  shared_flags += module_import_flags(project.files(), folder);

  NinjaBuild build(folder);
  Words cxx_objects;
  std::vector<FileOption> for_some_files = file_options(options);
  for (const Argument &source : project.arguments.of_kind(Argument::Kind::kSource)) {
    Words words = compile_arguments(source, project.arguments);
    words += shared_flags;
    words += prefix_header_flags(source, project, options.prefix_headers);
    for (FileOption &each : for_some_files) {
      if (each.files.matches(source.file)) words += {each.option};
    }
    build.add_compile(source.file, words, object_file(source, folder));
    if (source.is_cxx()) cxx_objects += {object_file(source, folder)};
  }
  for (const FileOption &each : for_some_files) each.files.report_unused();

  // Whole, so that a main() among the sources is an error and not a run that tests nothing.
  Link link = plan_link(project.arguments, "xctest", program, folder);
  link.inputs.push_back(installed_library("libgraft-xctest-main.a"));
  link.arguments.insert(link.arguments.begin(),
                        {"-Wl,--whole-archive", link.inputs.back(), "-Wl,--no-whole-archive"});
  build.add_link(link, program);
  if (!cxx_objects.empty()) {
    if (const int status = build.run(options.jobs, cxx_objects)) return status;
    for (const std::string &object : cxx_objects) separate_block_helpers(object);
  }
  return build.run(options.jobs);
}

// The program leaves its journal empty when it finishes, and otherwise carries on from it.
int run_past_crashes(const Words &command, const fs::path &journal, const TestOptions &options) {
  for (std::uintmax_t progress = 0;;) {
    const int status = run_with_switches(command, options);
    std::error_code absent;
    const std::uintmax_t size = fs::file_size(journal, absent);
    if (absent || size <= progress || was_asked_to_stop(status)) return status;
    progress = size;
  }
}

}  // namespace

int test_command(const TestOptions &options) {
  Words words = {"-g", "-DDEBUG=1"};  // Xcode tests in its Debug configuration.
  words += options.clang_arguments;
  Arguments arguments(words);
  arguments.require_executable();
  // They are scanned for imports like any other header.
  if (!options.prefix_headers.empty()) {
    for (const Argument &header : Arguments(options.prefix_headers).all) {
      arguments.all.push_back({.kind = Argument::Kind::kHeader, .file = header.file});
    }
  }
  const Project project(arguments, PathPatterns("--exclude", options.excluded));

  const TemporaryFolder last_resort;
  const fs::path folder = fs::absolute(
      options.build_folder.empty() ? cached_build_folder(arguments).value_or(last_resort.path())
                                   : fs::path(options.build_folder));
  lock_build_folder(folder);
  const fs::path program = folder / "graft-tests";
  if (const int status = build_tests(options, project, program)) return status;

  const fs::path journal = last_resort.path() / "journal";
  Words command = {program, "--journal", journal};
  for (const std::string &filter : options.filters) command += {"--filter", filter};
  if (!options.junit_file.empty()) command += {"--junit", options.junit_file};
  if (!options.program_arguments.empty()) command += {"--"};
  return run_past_crashes(command += options.program_arguments, journal, options);
}

}  // namespace graft::cli
