// An ELF file's data as it would be in memory, with its pointers relocated. Every read is checked,
// and throws Error if the file does not have those bytes.
#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "cli/support/elf_file.h"

namespace graft::cli {

using Address = uint64_t;

class LoadedFile {
 public:
  // Refuses anything but a whole 64-bit file for x86-64 or AArch64.
  explicit LoadedFile(const ElfFile &file);

  // The addresses of the pointers in the sections of this name.
  std::vector<Address> pointers_in(std::string_view section_name) const;

  uint32_t read_uint32(Address place);
  // Zero if it is null, or points into another image.
  Address read_pointer(Address place);
  // The name of the symbol in another image that it points to, or empty.
  std::string_view read_import(Address place);
  // The string that it points to, or empty for null.
  std::string_view read_string(Address place);

  [[noreturn]] void fail(const std::string &problem) const;

 private:
  struct Section {
    std::string_view name;
    uint64_t size;
    // Null for a section of zeros.
    const char *bytes;
  };

  void check_header() const;
  void load_sections();
  void relocate();
  // As much of its section as lies from `place` on, which is at least `size` bytes.
  std::string_view bytes_from(Address place, size_t size);
  Address target_of(Address place);
  void spend(size_t bytes);

  const ElfFile &file_;
  bool is_object_file_ = false;
  // Metadata that points into itself could otherwise take for ever to read.
  size_t bytes_left_to_read_;
  std::map<Address, Section> sections_;
  std::unordered_map<Address, Address> relocated_;
  std::unordered_map<Address, std::string_view> imported_;
  // A non-PIE executable has room of its own for each class that it imports.
  std::unordered_map<Address, std::string_view> copied_;
};

}  // namespace graft::cli
