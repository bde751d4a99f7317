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

namespace {

struct StackExtent {
  void *lowest = nullptr;
  size_t size = 0;
};

StackExtent read_stack_extent(pthread_t thread) {
  StackExtent stack;
  pthread_attr_t attributes;
  if (pthread_getattr_np(thread, &attributes) != 0) return stack;
  pthread_attr_getstack(&attributes, &stack.lowest, &stack.size);
  pthread_attr_destroy(&attributes);
  return stack;
}

// For the main thread glibc reads a file in /proc, so each thread remembers its own.
StackExtent stack_extent(pthread_t thread) {
  if (!pthread_equal(thread, pthread_self())) return read_stack_extent(thread);
  static thread_local StackExtent own;
  if (own.size == 0) own = read_stack_extent(thread);
  return own;
}

}  // namespace

void *pthread_get_stackaddr_np(pthread_t thread) {
  StackExtent stack = stack_extent(thread);
  return static_cast<char *>(stack.lowest) + stack.size;
}

size_t pthread_get_stacksize_np(pthread_t thread) { return stack_extent(thread).size; }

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
