// Reading and writing whole files, and scratch folders.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace graft::cli {

namespace fs = std::filesystem;

std::string read_file(const fs::path &file);

// Makes the file's folder too. Leaves an identical file alone, so that nothing is rebuilt for it.
void write_file(const fs::path &file, std::string_view contents);

// A file name that keeps the last part of `path` readable and differs for every other path.
std::string unique_name(const fs::path &path);

class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder &) = delete;
  TemporaryFolder &operator=(const TemporaryFolder &) = delete;
  ~TemporaryFolder();

  const fs::path &path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace graft::cli
