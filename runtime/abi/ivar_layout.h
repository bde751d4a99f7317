// Layout strings, which mark the words of a class's own ivars that are strong, or weak.
#pragma once

#include <cstddef>
#include <cstdint>

namespace graft {

// Each byte skips as many words as its high nibble, then marks as many as its low nibble.
template <typename Visit>
void for_each_marked_word(const uint8_t *layout, Visit visit) {
  size_t word = 0;
  for (; layout && *layout; ++layout) {
    word += *layout >> 4U;
    for (unsigned marked = *layout & 0xfU; marked > 0; --marked) visit(word++);
  }
}

inline bool is_marked_word(const uint8_t *layout, size_t wanted) {
  for (size_t word = 0; layout && *layout && word <= wanted; ++layout) {
    const size_t first_marked = word + (*layout >> 4U);
    word = first_marked + (*layout & 0xfU);
    if (first_marked <= wanted && wanted < word) return true;
  }
  return false;
}

}  // namespace graft
