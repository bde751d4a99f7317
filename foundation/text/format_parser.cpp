// %[position$][flags][width][.precision][length]letter
#include "foundation/text/format_parser.h"

#include <algorithm>

#include "foundation/text/utf.h"

namespace graft {
namespace {

class ConversionParser {
 public:
  ConversionParser(Text format, size_t index) : format_(format), index_(index) {}

  size_t parse(Conversion &conversion) {
    // Most conversions are a letter alone, perhaps with a length.
    if (peek() < '@') {
      conversion.position = read_position();
      while (read_flag(conversion)) index_++;
      read_amount(conversion.width, conversion.width_position);
      if (take('.')) read_amount(conversion.precision, conversion.precision_position);
    }
    while (read_length(conversion)) index_++;
    if (index_ < format_.size()) conversion.letter = format_[index_++];
    return index_;
  }

 private:
  char16_t peek() const { return format_.peek(index_); }

  bool take(char16_t unit) {
    if (peek() != unit) return false;
    index_++;
    return true;
  }

  // Stops growing once it is past every limit.
  int read_number() {
    int number = 0;
    for (; is_ascii_digit(peek()); index_++) {
      number = std::min(number * 10 + (peek() - '0'), Conversion::kMaxWidth + 1);
    }
    return number;
  }

  int read_position() {
    size_t start = index_;
    int position = read_number();
    if (position > 0 && take('$')) return position;
    index_ = start;
    return Conversion::kNextArgument;
  }

  void read_amount(int &amount, int &position) {
    if (take('*')) {
      position = read_position();
    } else {
      amount = read_number();
    }
  }

  bool read_flag(Conversion &conversion) const {
    switch (peek()) {
      case '-':
        conversion.left_justified = true;
        return true;
      case '0':
        conversion.zero_padded = true;
        return true;
      case '#':
        conversion.alternate = true;
        return true;
      case '+':
      case ' ':
        if (conversion.positive_sign != '+') conversion.positive_sign = static_cast<char>(peek());
        return true;
      default:
        return peek() == '\'';
    }
  }

  bool read_length(Conversion &conversion) const {
    switch (peek()) {
      case 'h':
        conversion.integer_bits = conversion.integer_bits <= 16 ? 8 : 16;
        return true;
      case 'L':
        conversion.long_double = true;
        [[fallthrough]];
      case 'l':
      case 'q':
      case 'j':
      case 't':
      case 'z':
        conversion.integer_bits = 64;
        return true;
      default:
        return false;
    }
  }

  Text format_;
  size_t index_;
};

}  // namespace

ArgumentType Conversion::argument_type() const {
  switch (letter) {
    case 'd':
    case 'D':
    case 'i':
    case 'u':
    case 'U':
    case 'o':
    case 'O':
    case 'x':
    case 'X':
      return integer_bits == 64 ? ArgumentType::kWord : ArgumentType::kInt;
    case 'c':
    case 'C':
      return ArgumentType::kInt;
    case 'a':
    case 'A':
    case 'e':
    case 'E':
    case 'f':
    case 'F':
    case 'g':
    case 'G':
      return long_double ? ArgumentType::kLongDouble : ArgumentType::kDouble;
    case '@':
    case 's':
    case 'S':
    case 'p':
    case 'n':
      return ArgumentType::kWord;
    default:
      return ArgumentType::kNone;
  }
}

bool Conversion::is_within_limits() const {
  return std::max(width, precision) <= kMaxWidth && position <= kMaxPosition &&
         std::max(width_position, precision_position) <= kMaxPosition;
}

Conversion parse_conversion(Text format, size_t &index) {
  Conversion conversion;
  index = ConversionParser(format, index).parse(conversion);
  return conversion;
}

}  // namespace graft
