#include "runtime/platform/memory.h"

#include <cstring>

#include "runtime/platform/diagnostics.h"
#include "runtime/platform/sanitizers.h"

namespace graft {

void choose_allocator() {
  const char *preloaded = std::getenv("LD_PRELOAD");
  const bool under_valgrind = preloaded && std::strstr(preloaded, "vgpreload_memcheck");
  uses_malloc = under_valgrind || sanitizer_watches_malloc();
}

void out_of_memory(size_t size) { fatal("out of memory: could not allocate %zu bytes", size); }

}  // namespace graft
