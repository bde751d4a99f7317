// Taking paths apart and putting them together.
#include "foundation/paths/path.h"

#include <dirent.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <memory>

namespace graft::path {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

// A field of the named user's entry in the user database, or of the current user's.
std::optional<std::string> account_field(const std::string &user, char *passwd::*field) {
  char storage[16384];
  passwd entry{};
  passwd *found = nullptr;
  if (user.empty()) {
    getpwuid_r(geteuid(), &entry, storage, sizeof storage, &found);
  } else {
    getpwnam_r(user.c_str(), &entry, storage, sizeof storage, &found);
  }
  return found == nullptr ? std::nullopt : std::optional<std::string>(found->*field);
}

std::string real_path_or_same(const std::string &path) {
  char resolved[PATH_MAX];
  return realpath(path.c_str(), resolved) != nullptr ? resolved : path;
}

bool is_symlink(const std::string &path) {
  struct stat status{};
  return lstat(path.c_str(), &status) == 0 && S_ISLNK(status.st_mode);
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t end; (end = text.find(separator)) != kNowhere; text.remove_prefix(end + 1))
    pieces.push_back(text.substr(0, end));
  pieces.push_back(text);
  return pieces;
}

std::string_view without_trailing_slashes(std::string_view path) {
  while (path.size() > 1 && path.ends_with('/')) path.remove_suffix(1);
  return path;
}

std::vector<std::string_view> components(std::string_view path) {
  std::vector<std::string_view> names = split(path, '/');
  std::erase(names, "");
  if (path.starts_with('/')) names.insert(names.begin(), "/");
  if (path.size() > 1 && path.ends_with('/')) names.emplace_back("/");
  return names;
}

std::string_view last_component(std::string_view path) {
  path = without_trailing_slashes(path);
  return path == "/" ? path : path.substr(path.rfind('/') + 1);
}

std::string_view extension(std::string_view path) {
  std::string_view name = last_component(path);
  size_t dot = name.rfind('.');
  return dot == kNowhere || dot == 0 || name.find(' ', dot) != kNowhere ? "" : name.substr(dot + 1);
}

std::string join(std::string_view path, std::string_view component) {
  std::string joined(path);
  if (!path.empty()) joined += '/';
  joined += component;
  joined.erase(std::unique(joined.begin(), joined.end(),
                           [](char a, char b) { return a == '/' && b == '/'; }),
               joined.end());
  joined.resize(without_trailing_slashes(joined).size());
  return joined;
}

std::string parent(std::string_view path) {
  path = without_trailing_slashes(path);
  return join(path.substr(0, path.rfind('/') + 1), "");
}

std::string without_extension(std::string_view path) {
  path = without_trailing_slashes(path);
  size_t length = extension(path).size();
  return std::string(path.substr(0, path.size() - (length == 0 ? 0 : length + 1)));
}

std::string with_extension(std::string_view path, std::string_view extension) {
  std::string result(without_trailing_slashes(path));
  if (!result.empty() && result != "/" && !extension.empty()) result.append(".").append(extension);
  return result;
}

std::string user_name() {
  return account_field("", &passwd::pw_name).value_or(std::to_string(geteuid()));
}

std::optional<std::string> home_directory(const std::string &user) {
  const char *home = user.empty() ? getenv("HOME") : nullptr;
  if (home != nullptr && *home != 0) return join(home, "");
  return account_field(user, &passwd::pw_dir);
}

std::string current_directory() { return real_path_or_same("."); }

bool is_directory(const std::string &path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
}

std::vector<std::string> sorted_directory_entries(const std::string &directory) {
  std::vector<std::string> names;
  std::unique_ptr<DIR, int (*)(DIR *)> stream(opendir(directory.c_str()), closedir);
  while (const dirent *entry = stream ? readdir(stream.get()) : nullptr) {
    std::string_view name = entry->d_name;
    if (name != "." && name != "..") names.emplace_back(name);
  }
  std::sort(names.begin(), names.end());
  return names;
}

std::string expand_tilde(std::string_view path) {
  if (!path.starts_with('~')) return join(path, "");
  size_t slash = std::min(path.find('/'), path.size());
  std::optional<std::string> home = home_directory(std::string(path.substr(1, slash - 1)));
  return home ? join(*home, path.substr(slash)) : join(path, "");
}

std::string abbreviate_with_tilde(std::string_view path) {
  std::string tidy = join(path, "");
  std::optional<std::string> home = home_directory();
  return home && (tidy + "/").starts_with(*home + "/") ? "~" + tidy.substr(home->size()) : tidy;
}

std::string standardize(std::string_view path) {
  std::string expanded = expand_tilde(path);
  std::string result = expanded.starts_with('/') ? "/" : "";
  for (std::string_view name : split(expanded, '/')) {
    if (name == ".." && result.starts_with('/')) {
      if (is_symlink(result)) result = real_path_or_same(result);
      result.resize(std::max<size_t>(result.rfind('/'), 1));
    } else if (!name.empty() && name != ".") {
      if (!result.empty() && result != "/") result += '/';
      result += name;
    }
  }
  return result.empty() ? expanded.substr(0, 1) : result;
}

std::string resolve_symlinks(std::string_view path) {
  std::string standard = standardize(path);
  return standard.starts_with('/') ? real_path_or_same(standard) : standard;
}

}  // namespace graft::path
