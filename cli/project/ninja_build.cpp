// A parallel, incremental build, which Ninja carries out.
#include "cli/project/ninja_build.h"

#include "cli/support/error.h"
#include "cli/toolchain/installation.h"

namespace graft::cli {
namespace {

// Arguments go in a response file, so that a failure shows its diagnostics and not a page of flags.
// Ninja strips the colours when it is not writing to a terminal.
constexpr const char *kNinjaRules = R"(
bar = |
rule compile
  command = $compiler @$out.arguments -fcolor-diagnostics -MD -MF $out.d -c -o $out
  rspfile = $out.arguments
  rspfile_content = $arguments
  depfile = $out.d
  deps = gcc
rule link
  command = $compiler @$out.arguments
  rspfile = $out.arguments
  rspfile_content = $arguments
)";

std::string ninja_escaped(const std::string &text) {
  std::string escaped;
  for (const char character : text) {
    if (character == '\n') throw Error("cannot build with a line break in a path or an option");
    if (character == '$' || character == ' ' || character == ':') escaped += '$';
    escaped += character == '|' ? "${bar}" : std::string(1, character);
  }
  return escaped;
}

std::string binding(const std::string &name, const std::string &value) {
  return name + " = " + ninja_escaped(value) + "\n";
}

}  // namespace

NinjaBuild::NinjaBuild(const fs::path &folder)
    : folder_(folder), compiler_(compiler()), text_(kNinjaRules) {
  text_ += binding("builddir", folder) + binding("compiler", join_escaped({compiler_}));
}

void NinjaBuild::add_compile(const fs::path &source, const Words &arguments,
                             const fs::path &object) {
  add_step("compile", {source}, object, arguments, "Compiling " + source.string());
}

void NinjaBuild::add_link(const Link &link, const fs::path &output) {
  add_step("link", link.inputs, output, link.arguments, "Linking");
}

void NinjaBuild::add_step(const std::string &rule, std::vector<fs::path> inputs,
                          const fs::path &output, const Words &arguments,
                          const std::string &description) {
  inputs.push_back(compiler_);
  text_ += "build " + ninja_escaped(output) + ": " + rule;
  for (const fs::path &input : inputs) text_ += " " + ninja_escaped(input);
  text_ += "\n  " + binding("arguments", join_escaped(arguments));
  text_ += "  " + binding("description", description);
}

int NinjaBuild::run(unsigned jobs, const Words &outputs) const {
  const auto ninja = find_program("ninja");
  if (!ninja) throw Error("ninja", "not found; `graft test` needs it (Debian's ninja-build)");
  const fs::path file = folder_ / "build.ninja";
  write_file(file, text_);
  Words command = {*ninja, "-f", file, "-k", "0"};
  if (jobs) command += {"-j", std::to_string(jobs)};
  return run_process(command += outputs, Output::kStderr);
}

}  // namespace graft::cli
