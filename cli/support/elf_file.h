// Looks inside object files, shared libraries and static archives, through libelf.
#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "cli/support/files.h"

struct Elf;

namespace graft::cli {

// A whole file, or a member of an archive. Anything that is not ELF has no sections or symbols.
class ElfFile {
 public:
  explicit ElfFile(const fs::path &file);

  // "lib.a(member.o)" for a member.
  const std::string &name() const { return name_; }
  std::string_view bytes() const;
  Elf *handle() const { return elf_.get(); }

  bool is_archive() const;
  bool is_shared_library() const;
  bool has_section(std::string_view name) const;
  // Whether it uses this symbol without defining it.
  bool imports(std::string_view symbol) const;
  // Where the flags of each COMDAT group are whose name starts so and is a local symbol's.
  std::vector<size_t> local_group_offsets(std::string_view prefix) const;

  void for_each_member(const std::function<void(const ElfFile &)> &visit) const;

 private:
  ElfFile(std::string name, Elf *elf);

  std::string name_;
  std::unique_ptr<Elf, int (*)(Elf *)> elf_;
};

}  // namespace graft::cli
