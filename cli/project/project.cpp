// The sources and headers that `graft test` finds from its arguments.
#include "cli/project/project.h"

#include "cli/support/error.h"
#include "cli/toolchain/imports.h"

namespace graft::cli {
namespace {

bool holds_build_products(const fs::path &folder) {
  return fs::exists(folder / "CMakeCache.txt") || fs::exists(folder / "build.ninja");
}

// Xcode's templates put a target's prefix header one level below its sources.
fs::path scope_of_prefix_header(const fs::path &header) {
  const fs::path folder = fs::absolute(header).parent_path();
  return folder.filename() == "Supporting Files" ? folder.parent_path() : folder;
}

}  // namespace

Project::Project(const Arguments &given, PathPatterns excluded)
    : arguments(given), excluded_(std::move(excluded)) {
  arguments.all.clear();
  for (const Argument &argument : given.all) {
    if (argument.kind == Argument::Kind::kOption) {
      arguments.all.push_back(argument);
    } else if (argument.kind == Argument::Kind::kFolder) {
      add_folder(argument.file);
    } else {
      add_file(argument);
      if (argument.kind == Argument::Kind::kSource) add_headers_in(argument.file.parent_path());
    }
  }
  for (const std::string &folder : given.values_of("-I")) add_headers_in(folder);
  excluded_.report_unused();
  if (arguments.of_kind(Argument::Kind::kSource).empty()) throw Error("found no source files");
}

void Project::add_folder(const fs::path &folder) {
  if (!seen_.insert(fs::canonical(folder)).second) return;
  const std::set<fs::directory_entry> entries(fs::directory_iterator(folder), {});
  for (const fs::directory_entry &entry : entries) {
    const fs::path path = entry.path().lexically_normal();
    if (path.filename().string().starts_with('.')) continue;
    if (entry.is_directory()) {
      if (!excluded_.matches(path) && !holds_build_products(path)) add_folder(path);
    } else if (entry.is_regular_file()) {
      const Argument found = Argument::for_file(path);
      // An application's main.m would clash with the test runner, and assembly is for one CPU.
      const bool is_code = path.stem() != "main" && !found.language.starts_with("assembler");
      if (found.kind == Argument::Kind::kHeader ||
          (found.kind == Argument::Kind::kSource && is_code)) {
        add_file(found);
      }
    }
  }
}

void Project::add_file(const Argument &argument) {
  if (excluded_.matches(argument.file) || !seen_.insert(fs::canonical(argument.file)).second)
    return;
  if (argument.kind == Argument::Kind::kHeader) {
    headers.push_back(argument.file);
  } else {
    arguments.all.push_back(argument);
  }
}

void Project::add_headers_in(const fs::path &folder) {
  for (const fs::path &header : headers_in(folder)) add_file(Argument::for_file(header));
}

std::set<fs::path> Project::files() const {
  std::set<fs::path> files(headers.begin(), headers.end());
  for (const Argument &source : arguments.of_kind(Argument::Kind::kSource)) {
    files.insert(source.file);
  }
  return files;
}

std::optional<fs::path> Project::prefix_header_for(const fs::path &source) const {
  std::optional<fs::path> nearest;
  for (const fs::path &header : headers) {
    if (header.extension() != ".pch") continue;
    const fs::path scope = scope_of_prefix_header(header);
    if (!is_within(source, scope)) continue;
    if (!nearest || !is_within(scope_of_prefix_header(*nearest), scope)) nearest = header;
  }
  return nearest;
}

}  // namespace graft::cli
