// A test program's command line.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace graft::xctest {

inline constexpr int kUsageStatus = 2;

struct Options {
  std::vector<std::string> filters;
  std::optional<std::string> junit_path;
  std::optional<std::string> journal_path;
  // Set when there is nothing more to do, because help or an error has been printed.
  std::optional<int> exit_status;
};

Options parse_options(int argc, char **argv);

// A filter is `Class` or `Class/method`, and either part may be a shell pattern.
bool filter_matches(const std::string &filter, const char *class_name, const char *method_name);

}  // namespace graft::xctest
