// File paths as UTF-8 text. Results have no doubled or trailing slashes.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace graft::path {

// Splits at each separator, keeping empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string_view without_trailing_slashes(std::string_view path);
// A slash at either end is a component.
std::vector<std::string_view> components(std::string_view path);
std::string_view last_component(std::string_view path);
std::string_view extension(std::string_view path);

std::string join(std::string_view path, std::string_view component);
std::string parent(std::string_view path);
std::string without_extension(std::string_view path);
std::string with_extension(std::string_view path, std::string_view extension);

// These consult the system.

std::string user_name();
// The current user's if the name is empty.
std::optional<std::string> home_directory(const std::string &user = "");
std::string current_directory();
bool is_directory(const std::string &path);
std::vector<std::string> sorted_directory_entries(const std::string &directory);
std::string expand_tilde(std::string_view path);
std::string abbreviate_with_tilde(std::string_view path);
// Expands a tilde and drops "." components, and ".." too if the path is absolute.
std::string standardize(std::string_view path);
std::string resolve_symlinks(std::string_view path);

}  // namespace graft::path
