// A std::vector on the runtime's allocator.
#pragma once

#include <vector>

#include "runtime/platform/memory.h"

namespace graft {

template <typename T>
struct Allocator {
  using value_type = T;

  Allocator() = default;
  template <typename Other>
  Allocator(const Allocator<Other> & /*other*/) {}
  bool operator==(const Allocator &) const = default;

  static T *allocate(size_t count) { return static_cast<T *>(graft::allocate(count * sizeof(T))); }
  static void deallocate(T *memory, size_t /*count*/) { graft::deallocate(memory); }
};

template <typename T>
using Vector = std::vector<T, Allocator<T>>;

}  // namespace graft
