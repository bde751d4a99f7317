// Results that the caller will free().
#pragma once

#include <algorithm>
#include <cstring>
#include <string_view>

#include "runtime/platform/vector.h"

namespace graft {

// The copy ends with a zeroed entry. An empty list is null.
template <typename T>
T *copy_list(const Vector<T> &items, unsigned *out_count) {
  if (out_count) *out_count = items.size();
  if (items.empty()) return nullptr;
  auto *copy = static_cast<T *>(allocate_for_free((items.size() + 1) * sizeof(T)));
  std::copy(items.begin(), items.end(), copy);
  return copy;
}

inline char *copy_text(std::string_view text) {
  auto *copy = static_cast<char *>(allocate_for_free(text.size() + 1));
  text.copy(copy, text.size());
  return copy;
}

}  // namespace graft
