// The files that an option such as --exclude picks out.
#include "cli/project/path_patterns.h"

#include <fnmatch.h>

#include "cli/support/error.h"

namespace graft::cli {
namespace {

bool pattern_matches(const std::string &pattern, const fs::path &path) {
  if (!pattern.empty() && fs::exists(pattern) && is_within(path, pattern)) return true;
  const std::string wildcard = pattern.substr(0, pattern.find_last_not_of('/') + 1);
  // Relative, so that the names of the folders above the project do not count.
  const std::string text =
      fs::absolute(path).lexically_normal().lexically_relative(fs::current_path());
  for (size_t start = 0;; ++start) {
    if (fnmatch(wildcard.c_str(), &text[start], FNM_PATHNAME | FNM_LEADING_DIR) == 0) return true;
    start = text.find('/', start);
    if (start == std::string::npos) return false;
  }
}

}  // namespace

PathPatterns::PathPatterns(std::string option, Words patterns)
    : option_(std::move(option)), patterns_(std::move(patterns)) {}

bool PathPatterns::matches(const fs::path &path) {
  bool matched = false;
  for (const std::string &pattern : patterns_) {
    if (!pattern_matches(pattern, path)) continue;
    used_.insert(pattern);
    matched = true;
  }
  return matched;
}

void PathPatterns::report_unused() const {
  for (const std::string &pattern : patterns_) {
    if (!used_.contains(pattern))
      report("warning: " + option_ + " " + pattern + " matches no file");
  }
}

bool is_within(const fs::path &path, const fs::path &folder) {
  const fs::path relative = fs::relative(path, folder.empty() ? "." : folder);
  return !relative.empty() && *relative.begin() != "..";
}

}  // namespace graft::cli
