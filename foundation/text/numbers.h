// Reads a number from the start of text, whatever the C library's locale is.
#pragma once

#include <algorithm>
#include <clocale>
#include <limits>

#include "foundation/text/text.h"

namespace graft {

struct ScannedInteger {
  size_t length = 0;  // Zero if there was no number.
  bool negative = false;
  uint64_t magnitude = 0;  // UINT64_MAX if it is more.

  // The nearest value that the type has.
  template <typename Integer>
  Integer clamped() const {
    __int128_t value = negative ? -static_cast<__int128_t>(magnitude) : magnitude;
    if (value < std::numeric_limits<Integer>::min()) return std::numeric_limits<Integer>::min();
    return static_cast<Integer>(std::min<__int128_t>(value, std::numeric_limits<Integer>::max()));
  }
};

struct ScannedReal {
  size_t length = 0;  // Zero if there was no number.
  double value = 0;
};

ScannedInteger scan_decimal_integer(Text text);
// With or without 0x, and with no sign.
ScannedInteger scan_hexadecimal_integer(Text text);
ScannedReal scan_decimal_real(Text text, char16_t separator = '.');
// As %a writes it, with 0x.
ScannedReal scan_hexadecimal_real(Text text);

locale_t c_locale();

}  // namespace graft
