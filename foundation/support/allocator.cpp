// Advice to the kernel about large buffers.
#include "foundation/support/allocator.h"

#include <sys/mman.h>
#include <unistd.h>

namespace graft {

// Whole pages, so that a buffer with its own mapping stays in one piece for mremap(). A kernel
// without huge pages refuses, which does no harm.
void advise_huge_pages(void *memory, size_t size) {
  size_t into_page = reinterpret_cast<uintptr_t>(memory) % getpagesize();
  madvise(static_cast<char *>(memory) - into_page, into_page + size, MADV_HUGEPAGE);
}

}  // namespace graft
