// Changing and listing folders. Each function returns zero or an errno value.
#pragma once

#include <string>
#include <vector>

namespace graft {

// The names in a folder, sorted.
int list_folder(const char *path, std::vector<std::string> &names);
int make_folders(const char *path);

// These never follow a symbolic link, and never replace what is at the destination.
int copy_tree(const char *source, const char *destination);
int move_tree(const char *source, const char *destination);
int remove_tree(const char *path);

}  // namespace graft
