// The sources and headers that `graft test` finds from its arguments.
#pragma once

#include <set>

#include "cli/project/path_patterns.h"
#include "cli/toolchain/arguments.h"

namespace graft::cli {

class Project {
 public:
  Project(const Arguments &given, PathPatterns excluded);

  // Every source and header.
  std::set<fs::path> files() const;

  // The nearest .pch file in the source's folder or above it.
  std::optional<fs::path> prefix_header_for(const fs::path &source) const;

  Arguments arguments;  // As given, with each folder replaced by its sources.
  std::vector<fs::path> headers;

 private:
  void add_folder(const fs::path &folder);
  void add_file(const Argument &argument);
  void add_headers_in(const fs::path &folder);

  PathPatterns excluded_;
  std::set<fs::path> seen_;
};

}  // namespace graft::cli
