// Methods and static functions are only in an image's full symbol table, which is not loaded and
// which dladdr() does not read, so frames are named from the file.
#include "foundation/exceptions/backtrace.h"

#include <cxxabi.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <unwind.h>

#include <span>

namespace graft {
namespace {

struct FunctionSymbol {
  std::string name;
  uintptr_t start = 0;
};

class ImageFile {
 public:
  explicit ImageFile(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return;
    off_t size = lseek(file, 0, SEEK_END);
    void *start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (start != MAP_FAILED) bytes_ = {static_cast<char *>(start), static_cast<size_t>(size)};
  }
  ImageFile(const ImageFile &) = delete;
  ImageFile &operator=(const ImageFile &) = delete;
  ~ImageFile() {
    if (!bytes_.empty()) munmap(bytes_.data(), bytes_.size());
  }

  FunctionSymbol function_at(uintptr_t address) const {
    auto header = array<Elf64_Ehdr>(0, sizeof(Elf64_Ehdr));
    if (header.empty()) return {};
    auto sections = array<Elf64_Shdr>(header[0].e_shoff, header[0].e_shnum * sizeof(Elf64_Shdr));
    for (const Elf64_Shdr &table : sections) {
      if (table.sh_type != SHT_SYMTAB && table.sh_type != SHT_DYNSYM) continue;
      if (table.sh_link >= sections.size()) continue;
      auto names = array<char>(sections[table.sh_link].sh_offset, sections[table.sh_link].sh_size);
      for (const Elf64_Sym &symbol : array<Elf64_Sym>(table.sh_offset, table.sh_size)) {
        if (ELF64_ST_TYPE(symbol.st_info) == STT_FUNC &&
            address - symbol.st_value < symbol.st_size && symbol.st_name < names.size()) {
          auto name = names.subspan(symbol.st_name);
          return {{name.data(), strnlen(name.data(), name.size())}, symbol.st_value};
        }
      }
    }
    return {};
  }

 private:
  // Empty if the file does not have those bytes.
  template <typename T>
  std::span<const T> array(size_t offset, size_t size) const {
    if (offset > bytes_.size() || size > bytes_.size() - offset || offset % alignof(T)) return {};
    return {reinterpret_cast<const T *>(bytes_.data() + offset), size / sizeof(T)};
  }

  std::span<char> bytes_;
};

std::string demangled(const std::string &name) {
  char *readable = name.starts_with("_Z")
                       ? abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr)
                       : nullptr;
  std::string result = readable ? readable : name;
  free(readable);
  return result;
}

struct CodeLocation {
  const char *image_name = "???";
  std::string function_name;
  // Of the function, or else of the image.
  uintptr_t start = 0;
};

CodeLocation locate_code(uintptr_t address) {
  Dl_info info;
  link_map *image = nullptr;
  if (!dladdr1(reinterpret_cast<void *>(address), &info, reinterpret_cast<void **>(&image),
               RTLD_DL_LINKMAP)) {
    return {};
  }
  ImageFile file(*image->l_name ? image->l_name : "/proc/self/exe");
  FunctionSymbol function = file.function_at(address - image->l_addr);
  return {basename(info.dli_fname), demangled(function.name), image->l_addr + function.start};
}

std::string describe_frame(size_t index, uintptr_t address) {
  // A call that never returns may be its function's last instruction.
  auto [image_name, function_name, start] = locate_code(address - 1);
  char columns[320];
  (void)snprintf(columns, sizeof columns, "%-3zu %-35.255s 0x%016lx ", index, image_name, address);
  return columns + (function_name.empty() ? image_name : function_name) + " + " +
         std::to_string(address - start);
}

}  // namespace

[[gnu::noinline]] std::vector<uintptr_t> capture_backtrace() {
  // This function's frame and its caller's.
  static constexpr size_t kSkipped = 2;
  struct Frames {
    uintptr_t addresses[kSkipped + kMaxBacktraceFrames];
    size_t count = 0;
  } frames;
  _Unwind_Backtrace(
      [](_Unwind_Context *context, void *argument) {
        auto &found = *static_cast<Frames *>(argument);
        if (uintptr_t address = _Unwind_GetIP(context)) found.addresses[found.count++] = address;
        return found.count < std::size(found.addresses) ? _URC_NO_REASON : _URC_END_OF_STACK;
      },
      &frames);
  if (frames.count <= kSkipped) return {};
  return {frames.addresses + kSkipped, frames.addresses + frames.count};
}

std::vector<std::string> describe_backtrace(const std::vector<uintptr_t> &addresses) {
  std::vector<std::string> lines;
  lines.reserve(addresses.size());
  for (uintptr_t address : addresses) lines.push_back(describe_frame(lines.size(), address));
  return lines;
}

std::string name_of_function_at(uintptr_t address) { return locate_code(address).function_name; }

}  // namespace graft
