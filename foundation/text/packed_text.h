// Up to eight ASCII characters in 60 bits: seven bits each, above four bits of length.
#pragma once

#include <bit>

#include "foundation/text/text.h"

namespace graft {

static_assert(std::endian::native == std::endian::little);

constexpr size_t kMaxPackedLength = 8;

inline uint64_t pack_text(std::string_view ascii) {
  uint64_t bits = 0;
  for (size_t i = ascii.size(); i-- > 0;) bits = bits << 7 | static_cast<uint8_t>(ascii[i]);
  return bits << 4 | ascii.size();
}

inline size_t packed_length(uint64_t packed) { return packed & 0xf; }

// The characters as the bytes of a word, followed by zeros.
inline uint64_t unpack_text(uint64_t packed) {
  uint64_t bits = packed >> 4;
  bits = (bits & 0x000000000fffffff) | (bits & 0x00fffffff0000000) << 4;
  bits = (bits & 0x00003fff00003fff) | (bits & 0x0fffc0000fffc000) << 2;
  return (bits & 0x007f007f007f007f) | (bits & 0x3f803f803f803f80) << 1;
}

// What Text::hash() gives for the same characters.
inline uint32_t packed_hash(uint64_t packed) {
  __uint128_t product = static_cast<__uint128_t>(packed) * 0x9e3779b97f4a7c15;
  auto hash = static_cast<uint32_t>(product >> 32 ^ product >> 64);
  return hash == 0 ? 1 : hash;
}

}  // namespace graft
