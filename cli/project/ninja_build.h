// A parallel, incremental build, which Ninja carries out.
#pragma once

#include "cli/toolchain/link.h"

namespace graft::cli {

class NinjaBuild {
 public:
  explicit NinjaBuild(const fs::path &folder);

  void add_compile(const fs::path &source, const Words &arguments, const fs::path &object);
  void add_link(const Link &link, const fs::path &output);

  // Shows progress and diagnostics on stderr. Zero jobs suits the machine, and no outputs means
  // all.
  int run(unsigned jobs, const Words &outputs = {}) const;

 private:
  void add_step(const std::string &rule, std::vector<fs::path> inputs, const fs::path &output,
                const Words &arguments, const std::string &description);

  fs::path folder_;
  fs::path compiler_;
  std::string text_;
};

}  // namespace graft::cli
