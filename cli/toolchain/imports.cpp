// Finds what a source file imports, and makes `@import` work without clang's modules.
#include "cli/toolchain/imports.h"

#include <algorithm>
#include <map>

#include "cli/toolchain/arguments.h"

namespace graft::cli {
namespace {

// The system's modules that have no header of their own name.
const std::map<std::string, Words> kSystemModules = {
    {"Darwin",
     {"assert.h", "ctype.h", "dlfcn.h", "errno.h", "fcntl.h", "float.h", "limits.h", "math.h",
      "pthread.h", "signal.h", "stdarg.h", "stdatomic.h", "stdbool.h", "stdint.h", "stdio.h",
      "stdlib.h", "string.h", "time.h", "unistd.h"}},
    {"Dispatch", {"dispatch/dispatch.h"}},
    {"ObjectiveC", {"objc/NSObject.h", "objc/message.h", "objc/objc-sync.h", "objc/runtime.h"}},
    {"os", {"os/lock.h"}}};

// Takes `prefix`, and any blanks before it, off the front of `text`.
bool take(std::string_view &text, std::string_view prefix) {
  const size_t start = std::min(text.find_first_not_of(" \t"), text.size());
  if (!text.substr(start).starts_with(prefix)) return false;
  text.remove_prefix(start + prefix.size());
  return true;
}

// Each keeps its line ending. A byte order mark is dropped.
std::vector<std::string_view> split_lines(std::string_view text) {
  take(text, "\xEF\xBB\xBF");
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

// Takes `@import Name.Part;` off the front of `line`, and returns "Name/Name.h".
std::optional<std::string> take_module_import(std::string_view &line) {
  std::string_view rest = line;
  const size_t end = line.find(';');
  if (end == std::string_view::npos || !take(rest, "@import ") || !take(rest, "")) return {};
  const std::string name(rest.substr(0, rest.find_first_of(".; \t")));
  line.remove_prefix(end + 1);
  return name + "/" + name + ".h";
}

std::optional<std::string> included_header(std::string_view line) {
  if (!take(line, "#") || !(take(line, "import") || take(line, "include"))) return {};
  if (!take(line, "<") && !take(line, "\"")) return {};
  return std::string(line.substr(0, line.find_first_of(">\"")));
}

// Line numbers stay as they were, unless more code follows an import on its line.
std::optional<std::string> without_module_imports(std::string_view text) {
  std::string result;
  bool changed = false;
  for (std::string_view line : split_lines(text)) {
    while (const auto header = take_module_import(line)) {
      changed = true;
      result += "#import <" + *header + ">";
      if (line.find_first_not_of(" \t\r\n") != line.find('/')) result += '\n';
    }
    result += line;
  }
  return changed ? std::optional(result) : std::nullopt;
}

void write_system_modules(const fs::path &folder) {
  for (const auto &[name, headers] : kSystemModules) {
    std::string text;
    for (const std::string &header : headers) text += "#include <" + header + ">\n";
    write_file(folder / name / (name + ".h"), text);
  }
}

}  // namespace

std::set<std::string> imported_headers(const fs::path &file) {
  std::set<std::string> names;
  const std::string text = read_file(file);
  for (std::string_view line : split_lines(text)) {
    while (const auto header = take_module_import(line)) names.insert(*header);
    if (const auto header = included_header(line)) names.insert(*header);
  }
  return names;
}

std::vector<fs::path> headers_in(const fs::path &folder) {
  std::vector<fs::path> headers;
  std::error_code unreadable;
  for (const auto &entry : fs::directory_iterator(folder / ".", unreadable)) {
    const bool is_header = Argument::for_file(entry).kind == Argument::Kind::kHeader;
    if (is_header && entry.is_regular_file()) headers.push_back(entry.path().lexically_normal());
  }
  std::sort(headers.begin(), headers.end());
  return headers;
}

Words module_import_flags(const std::set<fs::path> &files, const fs::path &scratch) {
  const fs::path folder = scratch / "modules";
  Words flags;
  for (const fs::path &file : files) {
    const auto rewritten = without_module_imports(read_file(file));
    if (!rewritten) continue;
    const fs::path copy = folder / unique_name(file);
    write_file(copy, *rewritten);
    flags += {"-Xclang", "-remap-file", "-Xclang", file.string() + ";" + copy.string()};
  }
  if (flags.empty()) return flags;
  write_system_modules(folder);
  return flags += {"-idirafter", folder};
}

}  // namespace graft::cli
