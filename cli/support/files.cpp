// Reading and writing whole files, and scratch folders.
#include "cli/support/files.h"

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "cli/support/error.h"

namespace graft::cli {

std::string read_file(const fs::path &file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw Error(file, std::strerror(errno));
  std::string contents(fs::file_size(file), '\0');
  stream.read(contents.data(), std::ssize(contents));
  return contents;
}

void write_file(const fs::path &file, std::string_view contents) {
  if (fs::exists(file) && read_file(file) == contents) return;
  fs::create_directories(file.parent_path());
  std::ofstream stream(file, std::ios::binary);
  if (!(stream << contents << std::flush)) throw Error(file, std::strerror(errno));
}

std::string unique_name(const fs::path &path) {
  const fs::path whole = fs::weakly_canonical(fs::absolute(path));
  return whole.filename().string() + "-" + std::to_string(std::hash<std::string>()(whole));
}

TemporaryFolder::TemporaryFolder() {
  std::string name = fs::absolute(fs::temp_directory_path()) / "graft-XXXXXX";
  if (!mkdtemp(name.data())) throw Error(name, std::strerror(errno));
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace graft::cli
