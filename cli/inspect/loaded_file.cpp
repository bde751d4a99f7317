#include "cli/inspect/loaded_file.h"

#include <gelf.h>

#include <cstring>

#include "cli/support/error.h"

namespace graft::cli {
namespace {

enum class Relocation { kOther, kRelative, kAbsolute, kCopy };

// The two processors' numbers do not overlap.
Relocation relocation_kind(const GElf_Rela &relocation) {
  switch (GELF_R_TYPE(relocation.r_info)) {
    case R_X86_64_RELATIVE:
    case R_AARCH64_RELATIVE:
      return Relocation::kRelative;
    case R_X86_64_64:
    case R_AARCH64_ABS64:
      return Relocation::kAbsolute;
    case R_X86_64_COPY:
    case R_AARCH64_COPY:
      return Relocation::kCopy;
    default:
      return Relocation::kOther;
  }
}

// An object file's sections have no addresses yet, so each is given 4 GiB.
Address unlinked_address(size_t section_index) { return Address{section_index} << 32U; }

bool lies_within(std::string_view bytes, uint64_t offset, uint64_t size) {
  return offset <= bytes.size() && size <= bytes.size() - offset;
}

std::string_view string_in(Elf *elf, size_t table, size_t offset) {
  const char *text = elf_strptr(elf, table, offset);
  return text ? text : "";
}

}  // namespace

LoadedFile::LoadedFile(const ElfFile &file)
    : file_(file), bytes_left_to_read_(64 * file.bytes().size()) {
  check_header();
  is_object_file_ = elf64_getehdr(file.handle())->e_type == ET_REL;
  load_sections();
  relocate();
}

void LoadedFile::fail(const std::string &problem) const { throw Error(file_.name(), problem); }

void LoadedFile::check_header() const {
  const std::string_view bytes = file_.bytes();
  if (!bytes.starts_with(ELFMAG)) fail("not an ELF file");
  Elf64_Ehdr header;
  if (bytes.size() < sizeof header) fail("truncated: it ends inside the ELF header");
  std::memcpy(&header, bytes.data(), sizeof header);
  if (header.e_ident[EI_CLASS] != ELFCLASS64 || header.e_ident[EI_DATA] != ELFDATA2LSB ||
      (header.e_machine != EM_X86_64 && header.e_machine != EM_AARCH64)) {
    fail("not built for x86-64 or AArch64");
  }
  if (header.e_shoff == 0) fail("has no section headers");
  if (!lies_within(bytes, header.e_shoff,
                   std::max<size_t>(header.e_shnum, 1) * sizeof(Elf64_Shdr))) {
    fail("truncated: it ends before its section headers do");
  }
  if (!elf64_getehdr(file_.handle())) fail("corrupt: its ELF header is not valid");
}

void LoadedFile::load_sections() {
  Elf *elf = file_.handle();
  size_t names = 0;
  if (elf_getshdrstrndx(elf, &names) != 0 || !elf_strptr(elf, names, 0)) {
    fail("corrupt: its sections have no names");
  }
  for (Elf_Scn *section = nullptr; (section = elf_nextscn(elf, section));) {
    GElf_Shdr header;
    if (!gelf_getshdr(section, &header)) fail("corrupt: a section header is not valid");
    // Thread-local zeros share their addresses with the next section.
    if (!(header.sh_flags & SHF_ALLOC) || header.sh_flags & SHF_TLS || header.sh_size == 0)
      continue;
    const bool is_zeros = header.sh_type == SHT_NOBITS;
    if (!is_zeros && !lies_within(file_.bytes(), header.sh_offset, header.sh_size)) {
      fail("truncated: it ends before one of its sections does");
    }
    sections_[is_object_file_ ? unlinked_address(elf_ndxscn(section)) : header.sh_addr] = {
        string_in(elf, names, header.sh_name), header.sh_size,
        is_zeros ? nullptr : file_.bytes().data() + header.sh_offset};
  }
}

// Packed relocations (SHT_RELR) need no work: the file holds their values for a base of zero.
void LoadedFile::relocate() {
  Elf *elf = file_.handle();
  for (Elf_Scn *section = nullptr; (section = elf_nextscn(elf, section));) {
    GElf_Shdr header;
    if (!gelf_getshdr(section, &header) || header.sh_type != SHT_RELA) continue;
    if (!is_object_file_ && !(header.sh_flags & SHF_ALLOC)) continue;
    Elf_Data *relocations = elf_getdata(section, nullptr);
    if (!relocations) fail("corrupt: its relocations cannot be read");
    Elf_Scn *symbols = elf_getscn(elf, header.sh_link);

    GElf_Rela relocation;
    for (int index = 0; gelf_getrela(relocations, index, &relocation); ++index) {
      spend(sizeof relocation);
      const Relocation kind = relocation_kind(relocation);
      const Address place =
          relocation.r_offset + (is_object_file_ ? unlinked_address(header.sh_info) : 0);
      if (kind == Relocation::kRelative) relocated_[place] = relocation.r_addend;
      if (kind != Relocation::kAbsolute && kind != Relocation::kCopy) continue;

      GElf_Shdr table;
      GElf_Sym symbol;
      if (!gelf_getshdr(symbols, &table) ||
          !gelf_getsym(elf_getdata(symbols, nullptr), GELF_R_SYM(relocation.r_info), &symbol)) {
        fail("corrupt: a relocation has no symbol");
      }
      if (kind == Relocation::kCopy || symbol.st_shndx == SHN_UNDEF) {
        (kind == Relocation::kCopy ? copied_ : imported_)[place] =
            string_in(elf, table.sh_link, symbol.st_name);
      } else {
        relocated_[place] = symbol.st_value + relocation.r_addend +
                            (is_object_file_ ? unlinked_address(symbol.st_shndx) : 0);
      }
    }
  }
}

std::vector<Address> LoadedFile::pointers_in(std::string_view section_name) const {
  std::vector<Address> places;
  for (const auto &[start, section] : sections_) {
    if (section.name != section_name) continue;
    if (!section.bytes) fail("has only debugging information, without the data that it describes");
    if (places.size() > file_.bytes().size()) fail("corrupt: its sections overlap");
    for (uint64_t offset = 0; offset < section.size; offset += sizeof(Address)) {
      places.push_back(start + offset);
    }
  }
  return places;
}

void LoadedFile::spend(size_t bytes) {
  if (bytes > bytes_left_to_read_) fail("corrupt: it describes far more than it holds");
  bytes_left_to_read_ -= bytes;
}

std::string_view LoadedFile::bytes_from(Address place, size_t size) {
  static constexpr char kZeros[sizeof(Address)] = {};
  spend(size);
  if (const auto after = sections_.upper_bound(place); after != sections_.begin()) {
    const auto &[start, section] = *std::prev(after);
    const uint64_t offset = place - start;
    if (offset < section.size && size <= section.size - offset) {
      if (!section.bytes) return {kZeros, sizeof kZeros};
      return {section.bytes + offset, section.size - offset};
    }
  }
  fail("corrupt: its Objective-C metadata points outside it");
}

uint32_t LoadedFile::read_uint32(Address place) {
  uint32_t value = 0;
  std::memcpy(&value, bytes_from(place, sizeof value).data(), sizeof value);
  return value;
}

Address LoadedFile::read_pointer(Address place) {
  return read_import(place).empty() ? target_of(place) : 0;
}

Address LoadedFile::target_of(Address place) {
  Address value = 0;
  std::memcpy(&value, bytes_from(place, sizeof value).data(), sizeof value);
  const auto found = relocated_.find(place);
  return found == relocated_.end() ? value : found->second;
}

std::string_view LoadedFile::read_import(Address place) {
  std::string_view name;
  if (const auto found = copied_.find(target_of(place)); found != copied_.end())
    name = found->second;
  if (const auto found = imported_.find(place); found != imported_.end()) name = found->second;
  spend(name.size());
  return name;
}

std::string_view LoadedFile::read_string(Address place) {
  const Address start = read_pointer(place);
  if (start == 0) return "";
  const std::string_view bytes = bytes_from(start, 1);
  const size_t length = bytes.find('\0');
  if (length == std::string_view::npos)
    fail("corrupt: a name in its Objective-C metadata has no end");
  spend(length);
  return bytes.substr(0, length);
}

}  // namespace graft::cli
