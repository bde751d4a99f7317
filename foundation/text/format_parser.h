// Reads the conversions of a format string: printf's, with %@, %C, %S and positional arguments.
#pragma once

#include "foundation/text/text.h"

namespace graft {

// How an argument is passed. Pointers, objects and 64-bit integers are all words.
enum class ArgumentType : uint8_t { kNone, kInt, kWord, kDouble, kLongDouble };

struct Conversion {
  static constexpr int kMaxPosition = 1024;
  static constexpr int kMaxWidth = 1 << 24;  // Of a precision too.
  static constexpr int kAbsent = -1;
  static constexpr int kNextArgument = 0;  // As a position.

  char16_t letter = 0;  // Zero if the format ended first.
  uint8_t integer_bits = 32;
  bool long_double = false;
  bool left_justified = false;
  bool zero_padded = false;
  bool alternate = false;
  char positive_sign = 0;
  int position = kNextArgument;
  int width = 0;
  int precision = kAbsent;
  int width_position = kAbsent;
  int precision_position = kAbsent;

  ArgumentType argument_type() const;
  bool is_within_limits() const;
};

// Reads what follows a percent sign, and leaves `index` after it.
Conversion parse_conversion(Text format, size_t &index);

}  // namespace graft
