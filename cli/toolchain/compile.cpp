// What clang is told in order to compile one source.
#include "cli/toolchain/compile.h"

#include "cli/support/elf_file.h"
#include "cli/toolchain/installation.h"

namespace graft::cli {

Words compile_arguments(const Argument &source, const Arguments &arguments) {
  Words words = compile_flags();
  if (source.is_cxx()) words += {"-std=gnu++20"};  // As in a new Xcode project.
  for (const Argument &option : arguments.of_kind(Argument::Kind::kOption)) {
    // Languages mix on one command line, so each -std goes only to the sources that it fits.
    const auto standard = option.value_of("-std=");
    if (standard && standard->contains("++") != source.is_cxx()) continue;
    words += option.words;
  }
  return words += {"-x", source.language, source.file};
}

fs::path object_file(const Argument &source, const fs::path &scratch) {
  return scratch / (unique_name(source.file) + ".o");
}

void separate_block_helpers(const fs::path &object) {
  if (!fs::is_regular_file(object)) return;
  const ElfFile elf(object);
  std::string bytes(elf.bytes());
  for (const char *prefix : {"__copy_helper_block_", "__destroy_helper_block_"}) {
    for (const size_t flags : elf.local_group_offsets(prefix)) bytes.at(flags) = 0;
  }
  if (bytes == elf.bytes()) return;
  const fs::file_time_type time = fs::last_write_time(object);
  write_file(fs::absolute(object), bytes);
  fs::last_write_time(object, time);
}

}  // namespace graft::cli
