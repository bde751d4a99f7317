// The graft tool's command line. This is the only file that sees CLI11, which compiles slowly.
#include <CLI/CLI.hpp>

#include "cli/commands.h"
#include "cli/config.h"
#include "cli/support/error.h"

namespace graft::cli {
namespace {

constexpr int kUsageError = 2;

// Files and clang's options are not declared to CLI11, so its own usage line would leave them out.
class FixedUsage : public CLI::Formatter {
 public:
  explicit FixedUsage(std::string usage) : usage_(std::move(usage)) {}
  std::string make_usage(const CLI::App *, std::string) const override {
    return "Usage: graft " + usage_ + "\n";
  }
  // CLI11 shows a flag's optional value as {default}.
  std::string make_option_name(const CLI::Option *option, bool is_positional) const override {
    return option->check_lname("trace") ? "--trace[=CLASS]"
                                        : Formatter::make_option_name(option, is_positional);
  }

 private:
  std::string usage_;
};

class CommandLine {
 public:
  CommandLine() : app_("Builds, runs and tests Objective-C programs on Linux.", "graft") {
    app_.set_version_flag("--version", "graft " GRAFT_VERSION);
    app_.require_subcommand(0, 1);
    add_run();
    add_build();
    add_test();
    add_debug();
    add_inspect();
    add_flags();
  }

  int run(Words words) {
    const auto dashes = std::find(words.begin(), words.end(), "--");
    if (dashes != words.end()) program_arguments_.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
    std::reverse(words.begin(), words.end());  // The order that CLI11 expects.
    try {
      app_.parse(words);
    } catch (const CLI::Success &request) {
      return app_.exit(request);
    } catch (const CLI::ParseError &error) {
      report(std::string(error.what()) + "; see graft --help");
      return kUsageError;
    }
    if (!app_.get_subcommands().empty()) return status_;
    std::fputs(app_.help().c_str(), stderr);
    return kUsageError;
  }

 private:
  CLI::App *add_compiling_command(const std::string &name, const std::string &usage,
                                  const std::string &summary) {
    return app_.add_subcommand(name, summary)
        ->allow_extras()
        ->formatter(std::make_shared<FixedUsage>(name + " [OPTIONS] " + usage))
        ->footer(
            "Other options go to clang. ARC and blocks are on; -fno-objc-arc turns ARC off.\n"
            "GRAFT_CC names the compiler.");
  }

  // What `run`, `test` and `debug` have in common.
  template <typename Options>
  CLI::App *add_running_command(const std::string &name, const std::string &inputs,
                                const std::string &summary, Options &options,
                                int (*perform)(const Options &)) {
    CLI::App *command = add_compiling_command(name, inputs + " [-- ARGUMENTS]", summary);
    command->add_flag("--trace{*}", options.traced_classes,
                      "Log messages, resolving and forwarding");
    command->add_flag("--leaks", options.finds_leaks,
                      "Report retain cycles at exit, and fail if any");
    return command->callback([=, this, &options] {
      options.clang_arguments = command->remaining();
      options.program_arguments = program_arguments_;
      status_ = perform(options);
    });
  }

  void add_run() {
    add_running_command("run", "FILES", "Compile a program and run it", run_, run_command);
  }

  void add_build() {
    CLI::App *command = add_compiling_command("build", "[-shared | -c] FILES",
                                              "Compile a program, a library or object files");
    command->add_option("-o,--output", build_.output, "The file to write")->type_name("FILE");
    command->callback([=, this] {
      build_.clang_arguments = command->remaining();
      build_.clang_arguments += program_arguments_;
      status_ = build_command(build_);
    });
  }

  void add_test() {
    CLI::App *command = add_running_command(
        "test", "SOURCES_OR_FOLDERS", "Compile XCTest tests and run them", test_, test_command);
    const auto add = [command](const char *name, auto &value, const char *type, const char *help) {
      command->add_option(name, value, help)->type_name(type)->allow_extra_args(false);
    };
    add("--filter", test_.filters, "NAME", "Run only Class or Class/method; * is a wildcard");
    add("--junit", test_.junit_file, "FILE", "Write a JUnit XML report");
    add("--exclude", test_.excluded, "PATTERN", "Leave out these files or folders");
    add("--no-arc", test_.without_arc, "PATTERN", "Compile these files or folders without ARC");
    add("--option-for", test_.file_options, "PATTERN=OPTION",
        "Give clang this option for these files or folders only");
    add("--prefix-header", test_.prefix_headers, "FILE",
        "Use this in place of the .pch files found");
    add("--build-dir", test_.build_folder, "FOLDER", "Keep objects here, not in ~/.cache/graft");
    add("-j,--jobs", test_.jobs, "N", "Compile this many files at once");
  }

  void add_debug() {
    CLI::App *command =
        add_running_command("debug", "FILES_OR_PROGRAM",
                            "Run a program in gdb, with `po` and `objc`", debug_, debug_command);
    command->add_option("--ex", debug_.gdb_commands, "Give gdb this command")
        ->type_name("COMMAND")
        ->allow_extra_args(false);
    command->add_flag("--batch", debug_.is_batch, "Leave gdb after those commands");
  }

  void add_inspect() {
    CLI::App *command =
        app_.add_subcommand("inspect", "Show the classes in a program or a library");
    command->add_option("BINARY", inspect_.file, "The file, which is not run")->required();
    command->add_option("CLASS", inspect_.class_name, "Show only this class");
    CLI::Option *json = command->add_flag("--json", inspect_.json, "As JSON");
    command->add_flag("--dot", inspect_.dot, "As a graph for Graphviz")->excludes(json);
    command->callback([this] { status_ = inspect_command(inspect_); });
  }

  void add_flags() {
    CLI::App *command = app_.add_subcommand("flags", "Print the flags for other build systems");
    command->add_flag("--compile,--cflags", flags_.compile, "Only those for compiling");
    command->add_flag("--link,--libs", flags_.link, "Only those for linking");
    command->add_flag("--clangd", flags_.clangd, "As the text of a .clangd file");
    command->callback([this] { status_ = flags_command(flags_); });
  }

  CLI::App app_;
  RunOptions run_;
  BuildOptions build_;
  TestOptions test_;
  DebugOptions debug_;
  InspectOptions inspect_;
  FlagsOptions flags_;
  Words program_arguments_;
  int status_ = 0;
};

}  // namespace
}  // namespace graft::cli

int main(int argc, char **argv) {
  try {
    return graft::cli::CommandLine().run({argv + 1, argv + argc});
  } catch (const std::exception &error) {
    graft::cli::report(error.what());
    return EXIT_FAILURE;
  }
}
