// How the tool reports trouble: one line on stderr.
#pragma once

#include <cstdio>
#include <stdexcept>
#include <string>

namespace graft::cli {

// Ends the command. main() prints the text.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
  Error(const std::string &subject, const std::string &problem)
      : std::runtime_error(subject + ": " + problem) {}
};

inline void report(const std::string &line) { std::fprintf(stderr, "graft: %s\n", line.c_str()); }

}  // namespace graft::cli
