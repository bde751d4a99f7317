// A std::vector for which running out of memory is a fatal error.
#pragma once

#include <vector>

#include "runtime/platform/memory.h"

namespace graft {

// On malloc(): a growing container passes through many sizes, and mimalloc would touch a new page
// for each, at every start-up.
template <typename T>
struct Allocator {
  using value_type = T;

  Allocator() = default;
  template <typename Other>
  Allocator(const Allocator<Other> & /*other*/) {}
  bool operator==(const Allocator &) const = default;

  static T *allocate(size_t count) {
    return static_cast<T *>(or_out_of_memory(std::malloc(count * sizeof(T)), count * sizeof(T)));
  }
  static void deallocate(T *memory, size_t /*count*/) { std::free(memory); }
};

template <typename T>
using Vector = std::vector<T, Allocator<T>>;

}  // namespace graft
