// Expands a format string.
#pragma once

#include "foundation/text/format_parser.h"
#include "foundation/text/text_buffer.h"

namespace graft {

union FormatArgument {
  uint64_t word;
  double real;
  long double long_real;
};

// What a format draws on: a va_list and the runtime, or a fuzzer's stand-ins for them.
class FormatSource {
 public:
  virtual void read_argument(ArgumentType type, FormatArgument &argument) = 0;
  // Appends what the argument of a %@, %s or %S points to, reading at most `limit` characters of
  // the last two.
  virtual void append_referent(TextBuffer &out, char16_t letter, const void *pointer,
                               size_t limit) = 0;

  Text decimal_separator = ".";
  Text grouping_separator;

 protected:
  ~FormatSource() = default;
};

// False if a width, precision or position is past Conversion's limits.
[[nodiscard]] bool append_format(TextBuffer &out, Text format, FormatSource &source);

}  // namespace graft
