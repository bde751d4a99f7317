#include "runtime/platform/executable_pages.h"

#include <sys/mman.h>

#include <cerrno>
#include <cstring>

#include "runtime/platform/diagnostics.h"
#include "runtime/platform/memory.h"

namespace graft {

std::byte *map_code_and_data(std::span<const std::byte> pattern, size_t size) {
  void *pages = mmap(nullptr, 2 * size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) out_of_memory(2 * size);

  auto *code = static_cast<char *>(pages);
  for (size_t offset = 0; offset < size; offset += pattern.size()) {
    std::memcpy(code + offset, pattern.data(), pattern.size());
  }
  __builtin___clear_cache(code, code + size);
  if (mprotect(code, size, PROT_READ | PROT_EXEC) != 0) {
    fatal("could not make block trampolines executable: %s", std::strerror(errno));
  }
  return static_cast<std::byte *>(pages);
}

}  // namespace graft
