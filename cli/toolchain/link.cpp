// What clang is told in order to link an executable or a shared library.
#include "cli/toolchain/link.h"

#include <set>

#include "cli/support/elf_file.h"
#include "cli/support/error.h"
#include "cli/toolchain/compile.h"
#include "cli/toolchain/installation.h"

namespace graft::cli {
namespace {

void check_linkable(const ElfFile &object) {
  if (object.imports("__objc_exec_class") || object.imports("__objc_load")) {
    throw Error(object.name(), "built for a GNU Objective-C runtime; recompile it with graft");
  }
  if (object.bytes().starts_with("BC\xC0\xDE")) {
    throw Error(object.name(), "built with -flto, which is not supported; recompile it with graft");
  }
}

bool has_linkable_name(const fs::path &file) {
  const fs::path extension = file.extension();
  return extension == ".o" || extension == ".a" || extension == ".so" || extension == ".ld";
}

class LinkPlanner {
 public:
  LinkPlanner(const Arguments &arguments, fs::path scratch)
      : search_folders_(arguments.values_of("-L")), scratch_(std::move(scratch)) {
    // The linker's --as-needed would drop a library that holds only categories.
    link.arguments = {"--driver-mode=g++", "-Qunused-arguments", "-Wl,--no-as-needed"};
  }

  void add(const Argument &argument) {
    if (argument.kind == Argument::Kind::kSource) {
      add_input(object_file(argument, scratch_));
    } else if (argument.kind == Argument::Kind::kLinkInput) {
      examine(argument.file);
      add_input(fs::absolute(argument.file));
    } else if (argument.kind == Argument::Kind::kOption) {
      add_option(argument);
    }
  }

  Link link;

 private:
  void add_input(const fs::path &file) {
    link.arguments.push_back(file);
    link.inputs.push_back(file);
  }

  void add_option(const Argument &option) {
    const std::string &last = option.words.back();
    if (last.contains("whole-archive")) {
      in_whole_archive_ = !last.contains("no-whole-archive");
    }
    if (const auto name = option.value_of("-l")) {
      if (const auto file = find_library(*name)) {
        examine(*file);
        link.inputs.push_back(*file);
      }
    }
    link.arguments += option.words;
  }

  std::optional<fs::path> find_library(const std::string &name) const {
    const Words names = name.starts_with(':') ? Words{name.substr(1)}
                                              : Words{"lib" + name + ".so", "lib" + name + ".a"};
    for (const fs::path folder : search_folders_) {
      for (const std::string &file : names) {
        if (fs::exists(folder / file)) return folder / file;
      }
    }
    return std::nullopt;
  }

  void examine(const fs::path &path) {
    if (!examined_.insert(fs::canonical(path)).second) return;
    const ElfFile file(path);
    check_linkable(file);
    if (file.is_archive()) {
      add_objc_members(file);
    } else if (file.is_shared_library()) {
      link.arguments += run_path_flags(fs::absolute(path).parent_path());
    } else if (!has_linkable_name(path) && !file.has_section(".text")) {
      throw Error(path, "not a source file, an object file or a library");
    }
  }

  // No symbol leads a linker to a category, or to a class that is only looked up by name. Like
  // -ObjC on a Mac, this links every member that has either, and leaves the rest to the linker.
  void add_objc_members(const ElfFile &archive) {
    int index = 0;
    archive.for_each_member([&](const ElfFile &member) {
      check_linkable(member);
      if (in_whole_archive_) return;
      if (!member.has_section("objc_catlist") && !member.has_section("objc_classlist")) return;
      const fs::path copy =
          scratch_ / unique_name(archive.name()) / (std::to_string(++index) + ".o");
      write_file(copy, member.bytes());
      add_input(copy);
    });
  }

  Words search_folders_;
  fs::path scratch_;
  std::set<fs::path> examined_;
  bool in_whole_archive_ = false;
};

}  // namespace

Link plan_link(const Arguments &arguments, const std::string &library, const fs::path &output,
               const fs::path &scratch) {
  LinkPlanner planner(arguments, scratch);
  Words &words = planner.link.arguments;
  if (arguments.has_option("-shared")) {
    words += {"-Xlinker", "-soname=" + output.filename().string()};
  } else {
    words += {"-rdynamic"};  // As on a Mac: plug-ins, dlsym() and backtraces see its symbols.
  }
  for (const Argument &argument : arguments.all) planner.add(argument);
  words += link_flags(library);
  // For the libraries that clang adds by itself: libstdc++ and libm.
  words += {"-Wl,--as-needed", "-o", output};
  planner.link.inputs.push_back(installed_library("graft-start.o"));
  return planner.link;
}

}  // namespace graft::cli
