// `graft inspect`.
#include <cerrno>
#include <cstring>

#include "cli/commands.h"
#include "cli/inspect/linking.h"
#include "cli/inspect/metadata_reader.h"
#include "cli/inspect/reports.h"
#include "cli/support/error.h"

namespace graft::cli {
namespace {

void read_archive(const ElfFile &archive, Contents &contents) {
  const std::string_view bytes = archive.bytes();
  const char *end_of_members = bytes.data() + std::strlen("!<arch>\n");
  bool has_objects = false;
  archive.for_each_member([&](const ElfFile &member) {
    end_of_members = member.bytes().end();
    // These are the archive's own tables.
    if (member.name().ends_with("/)")) return;
    has_objects = true;
    read_metadata(member, contents);
  });
  // Each member is padded to an even size.
  if (!has_objects || bytes.end() - end_of_members > 1) {
    throw Error(archive.name(), "the archive is empty or truncated");
  }
}

Contents read_contents(const fs::path &path) {
  // Opening a pipe would wait for ever.
  if (fs::exists(path) && !fs::is_regular_file(path)) throw Error(path, "not an ELF file");
  const ElfFile file(path);
  Contents contents;
  if (file.is_archive()) {
    read_archive(file, contents);
  } else {
    read_metadata(file, contents);
  }
  if (!link_contents(contents)) throw Error(path, "corrupt: a class in it inherits from itself");
  return contents;
}

}  // namespace

int inspect_command(const InspectOptions &options) {
  Contents contents = read_contents(options.file);
  if (!options.class_name.empty()) {
    const std::string name = printable(options.class_name);
    keep_only(contents, name, options.dot);
    if (contents.classes.empty() && contents.categories.empty() && contents.protocols.empty()) {
      throw Error(options.file, "has no class named " + name);
    }
  }
  const auto write = options.json ? json_report : options.dot ? dot_report : text_report;
  if (std::fputs(write(contents).c_str(), stdout) == EOF || std::fflush(stdout) != 0) {
    throw Error("cannot write the output", std::strerror(errno));
  }
  return 0;
}

}  // namespace graft::cli
