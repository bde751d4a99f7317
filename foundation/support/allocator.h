// Buffers and standard containers on the allocator that objects come from, which beats malloc().
#pragma once

#include <objc/graft.h>

#include <vector>

namespace graft {

// Filling fresh memory takes several times longer in small pages, and searching it misses the TLB.
inline constexpr size_t kLargeBufferSize = 4 << 20;
void advise_huge_pages(void *memory, size_t size);

// Returns `memory`, which has just been allocated and will be filled from one end.
inline void *with_suitable_pages(void *memory, size_t size) {
  if (size >= kLargeBufferSize) [[unlikely]]
    advise_huge_pages(memory, size);
  return memory;
}

inline void *allocate_buffer(size_t size) {
  return with_suitable_pages(graft_allocate(size), size);
}

template <typename T>
struct ObjectAllocator {
  using value_type = T;
  using propagate_on_container_move_assignment = std::true_type;

  ObjectAllocator() = default;
  template <typename U>
  ObjectAllocator(const ObjectAllocator<U> &) {}

  T *allocate(size_t count) { return static_cast<T *>(allocate_buffer(count * sizeof(T))); }
  void deallocate(T *memory, size_t) { graft_free(memory); }
  bool operator==(const ObjectAllocator &) const = default;
};

template <typename T>
using Buffer = std::vector<T, ObjectAllocator<T>>;

}  // namespace graft
