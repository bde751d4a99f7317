// `graft flags`.
#include <cstdio>
#include <iomanip>
#include <sstream>

#include "cli/commands.h"
#include "cli/toolchain/installation.h"

namespace graft::cli {
namespace {

// Unlike compile_flags.txt, this leaves clangd to treat a .h file as Objective-C++.
std::string clangd_configuration() {
  std::ostringstream text;
  text << "CompileFlags:\n  Add:";
  for (const std::string &flag : compile_flags()) text << "\n    - " << std::quoted(flag);
  return text.str();
}

}  // namespace

int flags_command(const FlagsOptions &options) {
  Words flags;
  if (options.compile || !options.link) flags += compile_flags();
  if (options.link || !options.compile) {
    flags += link_flags("foundation");
    flags += {"-lstdc++", "-lm"};
  }
  std::puts((options.clangd ? clangd_configuration() : join_escaped(flags)).c_str());
  return 0;
}

}  // namespace graft::cli
