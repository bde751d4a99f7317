// Clang's "extended layout", which says what the words of a block or a __block variable hold.
#pragma once

#include <cstddef>
#include <cstdint>

namespace graft {

enum class CapturedWord : unsigned { kStrong = 3, kByref = 4 };

// Calls visit(byte offset, kind) for each word that owns an object or a __block variable's box.
template <typename Visit>
void for_each_owning_capture(uintptr_t layout, Visit visit) {
  size_t offset = 0;
  const auto take_words = [&](CapturedWord kind, size_t count) {
    for (; count > 0; --count, offset += sizeof(void *)) {
      if (kind == CapturedWord::kStrong || kind == CapturedWord::kByref) visit(offset, kind);
    }
  };
  // A small layout is three nibbles: how many strong words, then boxes, then weak words.
  if (layout < 0x1000) {
    take_words(CapturedWord::kStrong, layout >> 8U);
    return take_words(CapturedWord::kByref, (layout >> 4U) & 0xfU);
  }
  // Any other is a string. In each byte the high nibble is a kind, and the low one a count less
  // one.
  constexpr unsigned kPlainBytes = 1;
  for (const auto *code = reinterpret_cast<const uint8_t *>(layout); *code; ++code) {
    const unsigned kind = *code >> 4U;
    const size_t count = (*code & 0xfU) + 1;
    if (kind == kPlainBytes) {
      offset += count;
    } else {
      take_words(static_cast<CapturedWord>(kind), count);
    }
  }
}

}  // namespace graft
