// Lets a project's files import each other as they do in Xcode, wherever the headers lie.
//
// Each imported name that ends in the name of one of the project's headers gets a one-line header
// that leads there. These are searched last, so they never hide one of the system's.
#include "cli/project/header_search.h"

#include <cctype>
#include <map>

#include "cli/toolchain/imports.h"

namespace graft::cli {
namespace {

using HeadersByName = std::multimap<std::string, fs::path>;

std::string lowercase(std::string text) {
  for (char &character : text) character = std::tolower(static_cast<unsigned char>(character));
  return text;
}

// Among headers of the same name, the one whose path says the most for it.
std::optional<fs::path> best_header(const fs::path &name, const HeadersByName &headers) {
  std::optional<fs::path> best;
  int best_score = -1;
  const auto [first, last] = headers.equal_range(lowercase(name.filename()));
  for (auto candidate = first; candidate != last; ++candidate) {
    const std::string path = fs::absolute(candidate->second).lexically_normal();
    const int score =
        2 * path.ends_with("/" + name.string()) + path.contains("/" + name.begin()->string() + "/");
    if (score <= best_score) continue;
    best = path;
    best_score = score;
  }
  return best;
}

bool stays_inside_folder(const fs::path &name) {
  return name.is_relative() && !name.string().contains("..");
}

void remove_all_but(const std::set<fs::path> &kept, const fs::path &folder) {
  std::vector<fs::path> stale;
  for (const fs::directory_entry &entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file() && !kept.contains(entry)) stale.push_back(entry);
  }
  for (const fs::path &file : stale) fs::remove(file);
}

}  // namespace

Words header_search_flags(const Project &project, const fs::path &scratch) {
  Words flags;
  HeadersByName headers;
  std::set<fs::path> folders;
  for (const fs::path &header : project.headers) {
    headers.emplace(lowercase(header.filename()), header);
    const fs::path folder = header.has_parent_path() ? header.parent_path() : ".";
    if (folders.insert(folder).second) flags += {"-iquote", folder};
  }

  std::set<std::string> names;
  for (const fs::path &file : project.files()) names.merge(imported_headers(file));

  const fs::path folder = scratch / "graft-headers";
  fs::create_directories(folder);
  std::set<fs::path> written;
  for (const fs::path name : names) {
    const auto header = best_header(name, headers);
    if (!header || !stays_inside_folder(name)) continue;
    const fs::path file = folder / name.lexically_normal();
    write_file(file, "#include \"" + header->string() + "\"\n");
    written.insert(file);
  }
  remove_all_but(written, folder);
  return flags += {"-idirafter", folder};
}

}  // namespace graft::cli
