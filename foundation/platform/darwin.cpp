// The clocks, and the memory, sorting and string functions, of Darwin's C library.
#include <graft/darwin.h>
#include <mach/mach_time.h>

#include "foundation/platform/thread.h"
#include "foundation/platform/waiting.h"

kern_return_t mach_timebase_info(mach_timebase_info_t info) {
  *info = {.numer = 1, .denom = 1};
  return KERN_SUCCESS;
}

uint64_t mach_absolute_time() { return graft::now(); }

uint64_t mach_continuous_time() { return graft::read_clock(CLOCK_BOOTTIME); }

kern_return_t mach_wait_until(uint64_t deadline) {
  graft::sleep_until(deadline > graft::kNever ? graft::kNever : deadline);
  return KERN_SUCCESS;
}

int pthread_main_np() { return graft::is_main_thread(); }

void *reallocf(void *memory, size_t size) {
  // Given a size of zero, glibc frees the memory and returns NULL, which would look like failure.
  void *resized = realloc(memory, size ? size : 1);
  if (!resized) free(memory);
  return resized;
}

using CompareItems = int (^)(const void *, const void *);

void qsort_b(void *items, size_t count, size_t size,
             __attribute__((noescape)) CompareItems compare) {
  auto call_block = [](const void *first, const void *second, void *block) {
    return (*static_cast<CompareItems *>(block))(first, second);
  };
  if (count > 1) qsort_r(items, count, size, call_block, &compare);
}

void *bsearch_b(const void *key, const void *items, size_t count, size_t size,
                __attribute__((noescape)) CompareItems compare) {
  auto compare_with_key = [&](const void *item) { return compare(key, item); };
  auto call_lambda = [](const void *lambda, const void *item) {
    return (*static_cast<const decltype(compare_with_key) *>(lambda))(item);
  };
  return count ? bsearch(&compare_with_key, items, count, size, call_lambda) : nullptr;
}

#if !__GLIBC_PREREQ(2, 38)
size_t strlcpy(char *destination, const char *source, size_t size) {
  size_t length = strlen(source);
  if (size == 0) return length;
  size_t copied = length < size ? length : size - 1;
  memcpy(destination, source, copied);
  destination[copied] = '\0';
  return length;
}

size_t strlcat(char *destination, const char *source, size_t size) {
  size_t used = strnlen(destination, size);
  return used + strlcpy(destination + used, source, size - used);
}
#endif
