// Converts between text and bytes in each NSStringEncoding.
#pragma once

#include <string>

#include "foundation/text/text_buffer.h"

namespace graft {

struct Encoding {
  enum class Family { kUtf8, kUtf16, kUtf32, kAscii, kLatin1, kEscapedAscii, kLegacy };
  // Marked text is written little-endian, and read as big-endian when its mark is missing.
  enum class ByteOrder { kMarked, kLittle, kBig };

  // Null for a value that is not a supported NSStringEncoding.
  static const Encoding *find(size_t value);
  // The encoding that the bytes' byte-order mark names, or UTF-8.
  static const Encoding &detect(std::string_view bytes);

  size_t unit_size() const {
    return family == Family::kUtf32 ? 4 : family == Family::kUtf16 ? 2 : 1;
  }
  bool extends_ascii() const { return unit_size() == 1 && family != Family::kEscapedAscii; }
  // What goes before text that leaves the process.
  std::string_view byte_order_mark() const;

  // Drops a byte-order mark. False if the bytes are malformed.
  bool decode(std::string_view bytes, TextBuffer &text) const;
  // Appends to `bytes`, and returns how many units were converted. It stops at a character that the
  // encoding lacks, unless it is to be lossy: then it drops accents, or writes a question mark.
  size_t encode(Text text, bool lossy, std::string &bytes) const;

  size_t value;
  Family family;
  size_t max_bytes_per_unit;
  ByteOrder order = ByteOrder::kMarked;
  const char *icu_name = nullptr;
};

}  // namespace graft
