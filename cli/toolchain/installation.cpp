// Where Graft's headers and libraries are, and the flags that use them.
#include "cli/toolchain/installation.h"

#include <cstdlib>

#include "cli/config.h"
#include "cli/support/error.h"

namespace graft::cli {
namespace {

fs::path installed(const fs::path &relative) {
  fs::path file = fs::canonical("/proc/self/exe").parent_path().parent_path() / relative;
  if (!fs::exists(file)) throw Error(file, "missing from this installation of Graft");
  return file;
}

}  // namespace

fs::path installed_library(std::string_view name) { return installed(fs::path("lib") / name); }

fs::path gdb_extension() { return installed("share/graft/graft_gdb.py"); }

Words compile_flags() {
  Words flags = {"-I" + installed("include/graft").string()};
  return flags += {GRAFT_USER_FLAGS};
}

Words link_flags(const std::string &library) {
  const fs::path folder = installed_library("libgraft-" + library + ".so").parent_path();
  Words flags = {"-L" + folder.string()};
  flags += run_path_flags(folder);
  // Foundation matters even to a program that names none of its symbols: loading it installs
  // message forwarding and the categories on NSObject.
  return flags += {"-Wl,--push-state,--no-as-needed", "-lgraft-" + library, "-Wl,--pop-state"};
}

Words run_path_flags(const fs::path &folder) {
  const std::string path = fs::weakly_canonical(fs::absolute(folder));
  if (path.contains(',')) return {"-Xlinker", "-rpath=" + path};
  return {"-Wl,-rpath," + path};
}

fs::path compiler() {
  const char *chosen = std::getenv("GRAFT_CC");
  if (chosen && *chosen) {
    if (const auto program = find_program(chosen)) return *program;
    throw Error(chosen, "compiler not found (GRAFT_CC names it)");
  }
  // On Debian 12, plain clang is too old for GCC 16's C++ library.
  for (const char *name : {"clang-22", "clang"}) {
    if (const auto program = find_program(name)) return *program;
  }
  throw Error("clang", "compiler not found; install it, or set GRAFT_CC");
}

}  // namespace graft::cli
