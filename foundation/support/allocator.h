// Standard containers on the allocator that objects come from, which is faster than malloc().
#pragma once

#include <objc/graft.h>

#include <vector>

namespace graft {

template <typename T>
struct ObjectAllocator {
  using value_type = T;

  ObjectAllocator() = default;
  template <typename U>
  ObjectAllocator(const ObjectAllocator<U> &) {}

  T *allocate(size_t count) { return static_cast<T *>(graft_allocate(count * sizeof(T))); }
  void deallocate(T *memory, size_t) { graft_free(memory); }
  bool operator==(const ObjectAllocator &) const = default;
};

template <typename T>
using Buffer = std::vector<T, ObjectAllocator<T>>;

}  // namespace graft
