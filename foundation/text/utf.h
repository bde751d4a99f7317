// Code points in UTF-16 text, and conversion to and from UTF-8.
#pragma once

#include <string>

#include "foundation/text/text_buffer.h"

namespace graft {

constexpr char32_t kCodePointLimit = 0x110000;

inline bool is_surrogate(char32_t unit) { return (unit & ~0x7ffU) == 0xd800; }
inline bool is_lead_surrogate(char32_t unit) { return (unit & ~0x3ffU) == 0xd800; }
inline bool is_trail_surrogate(char32_t unit) { return (unit & ~0x3ffU) == 0xdc00; }

inline bool is_ascii_digit(char32_t unit) { return unit - '0' < 10; }
inline bool is_ascii_letter(char32_t unit) { return (unit | 0x20) - 'a' < 26; }
inline char16_t ascii_lower(char16_t unit) { return is_ascii_letter(unit) ? unit | 0x20 : unit; }
inline char16_t ascii_upper(char16_t unit) { return is_ascii_letter(unit) ? unit & ~0x20 : unit; }

// Sixteen for anything but a hexadecimal digit.
inline unsigned digit_value(char16_t unit) {
  if (is_ascii_digit(unit)) return unit - '0';
  unsigned letter = ascii_lower(unit) - 'a';
  return letter < 6 ? 10 + letter : 16;
}

inline bool splits_surrogate_pair(Text text, size_t index) {
  return index > 0 && is_trail_surrogate(text.peek(index)) && is_lead_surrogate(text[index - 1]);
}

// These step `index` over one code point. An unpaired surrogate stands for itself.
inline char32_t next_code_point(Text text, size_t &index) {
  char32_t unit = text[index++];
  if (!is_lead_surrogate(unit) || !is_trail_surrogate(text.peek(index))) return unit;
  return 0x10000 + ((unit & 0x3ff) << 10 | (text[index++] & 0x3ff));
}

inline char32_t previous_code_point(Text text, size_t &index) {
  index -= splits_surrogate_pair(text, index - 1) ? 2 : 1;
  size_t cursor = index;
  return next_code_point(text, cursor);
}

// Returns the end of the one or two units written.
inline char16_t *write_utf16(char32_t code_point, char16_t *units) {
  if (code_point >= 0x10000) {
    *units++ = 0xd800 + ((code_point - 0x10000) >> 10);
    code_point = 0xdc00 + (code_point & 0x3ff);
  }
  *units++ = static_cast<char16_t>(code_point);
  return units;
}

// False if the bytes are malformed, and then `text` may have gained part of them.
bool decode_utf8(std::string_view bytes, TextBuffer &text);

// Exact unless there is an unpaired surrogate, and then enough for what comes before it.
size_t utf8_size(std::u16string_view units);

// These stop at an unpaired surrogate, and return how many units came before it. The first moves
// `bytes` past what it writes.
size_t write_utf8(std::u16string_view units, char *&bytes);
size_t encode_utf8(Text text, std::string &bytes);

// Writes U+FFFD for an unpaired surrogate.
std::string to_utf8(Text text);

std::u16string to_utf16(Text text);

}  // namespace graft
