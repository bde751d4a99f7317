// Folders, through std::filesystem.
#include "foundation/system/file_tree.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>

namespace graft {

namespace fs = std::filesystem;

static bool is_taken(const char *path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

static bool is_inside(const char *path, const char *folder) {
  std::error_code ignored;
  if (!fs::is_directory(fs::symlink_status(folder, ignored))) return false;
  fs::path inner = fs::weakly_canonical(fs::absolute(path, ignored), ignored);
  fs::path outer = fs::canonical(folder, ignored);
  return std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

int list_folder(const char *path, std::vector<std::string> &names) {
  std::error_code error;
  for (fs::directory_iterator each(path, error), end; each != end; each.increment(error)) {
    names.push_back(each->path().filename());
  }
  std::sort(names.begin(), names.end());
  return error.value();
}

int make_folders(const char *path) {
  std::error_code error;
  fs::create_directories(path, error);
  return error && is_taken(path) ? EEXIST : error.value();
}

int copy_tree(const char *source, const char *destination) {
  if (is_taken(destination)) return EEXIST;
  if (is_inside(destination, source)) return EINVAL;
  std::error_code error;
  fs::copy(source, destination, fs::copy_options::recursive | fs::copy_options::copy_symlinks,
           error);
  return error.value();
}

int move_tree(const char *source, const char *destination) {
  if (is_taken(destination)) return EEXIST;
  std::error_code error;
  fs::rename(source, destination, error);
  if (error != std::errc::cross_device_link) return error.value();
  int failure = copy_tree(source, destination);
  return failure ? failure : remove_tree(source);
}

int remove_tree(const char *path) {
  std::error_code error;
  return fs::remove_all(path, error) == 0 && !error ? ENOENT : error.value();
}

}  // namespace graft
