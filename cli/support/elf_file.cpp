// Looks inside object files, shared libraries and static archives, through libelf.
#include "cli/support/elf_file.h"

#include <fcntl.h>
#include <gelf.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "cli/support/error.h"

namespace graft::cli {
namespace {

Elf *map_elf(const fs::path &file) {
  elf_version(EV_CURRENT);
  const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) throw Error(file, std::strerror(errno));
  Elf *elf = elf_begin(descriptor, ELF_C_READ_MMAP, nullptr);
  if (elf) elf_cntl(elf, ELF_C_FDREAD);
  close(descriptor);
  if (!elf) throw Error(file, std::string("truncated or corrupt: ") + elf_errmsg(-1));
  return elf;
}

template <typename Predicate>
bool any_section(Elf *elf, Predicate matches) {
  GElf_Shdr header;
  for (Elf_Scn *section = nullptr; (section = elf_nextscn(elf, section));) {
    if (gelf_getshdr(section, &header) && matches(section, header)) return true;
  }
  return false;
}

bool string_is(Elf *elf, size_t table, size_t offset, std::string_view expected) {
  const char *text = elf_strptr(elf, table, offset);
  return text && text == expected;
}

}  // namespace

ElfFile::ElfFile(const fs::path &file) : ElfFile(file, map_elf(file)) {}

ElfFile::ElfFile(std::string name, Elf *elf) : name_(std::move(name)), elf_(elf, elf_end) {}

std::string_view ElfFile::bytes() const {
  size_t size = 0;
  const char *start = elf_rawfile(elf_.get(), &size);
  return {start, size};
}

bool ElfFile::is_archive() const { return elf_kind(elf_.get()) == ELF_K_AR; }

bool ElfFile::is_shared_library() const {
  GElf_Ehdr header;
  return gelf_getehdr(elf_.get(), &header) && header.e_type == ET_DYN;
}

bool ElfFile::has_section(std::string_view name) const {
  size_t names = 0;
  if (elf_getshdrstrndx(elf_.get(), &names) != 0) return false;
  return any_section(elf_.get(), [&](Elf_Scn *, const GElf_Shdr &header) {
    return string_is(elf_.get(), names, header.sh_name, name);
  });
}

bool ElfFile::imports(std::string_view symbol) const {
  return any_section(elf_.get(), [&](Elf_Scn *section, const GElf_Shdr &header) {
    if (header.sh_type != SHT_SYMTAB && header.sh_type != SHT_DYNSYM) return false;
    Elf_Data *table = elf_getdata(section, nullptr);
    GElf_Sym entry;
    for (int index = 0; gelf_getsym(table, index, &entry); ++index) {
      if (entry.st_shndx != SHN_UNDEF) continue;
      if (string_is(elf_.get(), header.sh_link, entry.st_name, symbol)) return true;
    }
    return false;
  });
}

std::vector<size_t> ElfFile::local_group_offsets(std::string_view prefix) const {
  std::vector<size_t> offsets;
  any_section(elf_.get(), [&](Elf_Scn *, const GElf_Shdr &group) {
    if (group.sh_type != SHT_GROUP) return false;
    Elf_Scn *table = elf_getscn(elf_.get(), group.sh_link);
    GElf_Shdr table_header;
    GElf_Sym symbol;
    if (gelf_getshdr(table, &table_header) &&
        gelf_getsym(elf_getdata(table, nullptr), static_cast<int>(group.sh_info), &symbol) &&
        GELF_ST_BIND(symbol.st_info) == STB_LOCAL) {
      const char *name = elf_strptr(elf_.get(), table_header.sh_link, symbol.st_name);
      if (name && std::string_view(name).starts_with(prefix)) offsets.push_back(group.sh_offset);
    }
    return false;
  });
  return offsets;
}

void ElfFile::for_each_member(const std::function<void(const ElfFile &)> &visit) const {
  for (Elf_Cmd next = ELF_C_READ_MMAP; next != ELF_C_NULL;) {
    Elf *elf = elf_begin(-1, next, elf_.get());
    if (!elf) return;
    const Elf_Arhdr *header = elf_getarhdr(elf);
    const ElfFile member(name_ + "(" + (header ? header->ar_name : "") + ")", elf);
    visit(member);
    next = elf_next(elf);
  }
}

}  // namespace graft::cli
