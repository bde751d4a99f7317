// The files that an option such as --exclude picks out.
#pragma once

#include <set>

#include "cli/support/process.h"

namespace graft::cli {

// A pattern is a shell wildcard for one or more consecutive parts of a path, such as "*Mock.m",
// "Examples" or "Tests/UI*", or else the path of a file or a folder.
class PathPatterns {
 public:
  PathPatterns(std::string option, Words patterns);

  bool matches(const fs::path &path);

  // Warns of each pattern that has matched nothing, since it is probably mistyped.
  void report_unused() const;

 private:
  std::string option_;
  Words patterns_;
  std::set<std::string> used_;
};

// Whether `path` is `folder` or lies below it.
bool is_within(const fs::path &path, const fs::path &folder);

}  // namespace graft::cli
