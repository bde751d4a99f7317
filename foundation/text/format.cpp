// Fetches each conversion's arguments and writes them out as macOS does.
#include "foundation/text/format.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <vector>

#include "foundation/text/numbers.h"
#include "foundation/text/utf.h"

namespace graft {
namespace {

size_t find_in_format(Text format, char unit, size_t start) {
  return format.visit([=](auto units) { return std::min(units.find(unit, start), units.size()); });
}

// The digits of a finite, non-negative number, in lower case.
template <typename Real>
void print_real(std::string &digits, Real value, const Conversion &conversion) {
  char letter = static_cast<char>(ascii_lower(conversion.letter));
  if (letter != 'a' && !conversion.alternate) {
    char block[128];
    auto style = letter == 'f'   ? std::chars_format::fixed
                 : letter == 'e' ? std::chars_format::scientific
                                 : std::chars_format::general;
    int precision = conversion.precision < 0 ? 6 : conversion.precision;
    auto [end, error] = std::to_chars(block, block + sizeof block, value, style, precision);
    if (error == std::errc()) {
      digits.assign(block, end);
      return;
    }
  }
  std::string pattern = conversion.alternate ? "%#.*" : "%.*";
  if (std::is_same_v<Real, long double>) pattern += 'L';
  pattern += letter;
  locale_t users_locale = uselocale(c_locale());
  digits.resize(snprintf(nullptr, 0, pattern.c_str(), conversion.precision, value));
  (void)snprintf(digits.data(), digits.size() + 1, pattern.c_str(), conversion.precision, value);
  uselocale(users_locale);
}

class Formatter {
 public:
  Formatter(TextBuffer &out, FormatSource &source) : out_(out), source_(source) {}

  bool run(Text format) {
    if (find_in_format(format, '$', 0) != format.size() && !read_all_arguments(format))
      return false;
    for (size_t index = 0; index < format.size();) {
      if (format[index] != '%') {
        size_t percent = find_in_format(format, '%', index);
        out_.append(format.slice(index, percent));
        index = percent;
        continue;
      }
      if (convert_if_plain(format, ++index)) continue;
      Conversion conversion = parse_conversion(format, index);
      resolve_stars(conversion);
      if (!conversion.is_within_limits()) return false;
      convert(conversion);
    }
    return true;
  }

 private:
  // Positions may come in any order, so every argument's type must be known before any is read.
  bool read_all_arguments(Text format) {
    std::vector<ArgumentType> types;
    size_t next = 0;
    auto note = [&](int position, ArgumentType type) {
      if (position == Conversion::kAbsent || type == ArgumentType::kNone) return;
      size_t slot = position == Conversion::kNextArgument ? next++ : position - 1;
      if (slot >= types.size()) types.resize(slot + 1, ArgumentType::kWord);
      types[slot] = type;
    };
    for (size_t index = 0; (index = find_in_format(format, '%', index)) < format.size();) {
      Conversion conversion = parse_conversion(format, ++index);
      if (!conversion.is_within_limits()) return false;
      note(conversion.width_position, ArgumentType::kInt);
      note(conversion.precision_position, ArgumentType::kInt);
      note(conversion.position, conversion.argument_type());
    }
    arguments_.resize(types.size());
    for (size_t i = 0; i < types.size(); i++) source_.read_argument(types[i], arguments_[i]);
    return true;
  }

  const FormatArgument &argument(int position, ArgumentType type) {
    if (!arguments_.empty())
      return arguments_[position == Conversion::kNextArgument ? next_argument_++ : position - 1];
    source_.read_argument(type, latest_argument_);
    return latest_argument_;
  }

  // Most conversions are %@, %s, %d, %ld or %lu, which need none of the general machinery.
  bool convert_if_plain(Text format, size_t &index) {
    char16_t letter = format.peek(index);
    bool is_long = letter == 'l';
    if (is_long) letter = format.peek(index + 1);
    if (letter == '@' || letter == 's') {
      uint64_t address = argument(Conversion::kNextArgument, ArgumentType::kWord).word;
      source_.append_referent(out_, letter, reinterpret_cast<const void *>(address), SIZE_MAX);
    } else if ((letter == 'd' || (letter == 'u' && is_long)) && !is_localized()) {
      uint64_t word =
          argument(Conversion::kNextArgument, is_long ? ArgumentType::kWord : ArgumentType::kInt)
              .word;
      int64_t value = is_long ? static_cast<int64_t>(word) : static_cast<int>(word);
      char block[24];
      char *end = letter == 'd' ? std::to_chars(block, std::end(block), value).ptr
                                : std::to_chars(block, std::end(block), word).ptr;
      out_.append(std::string_view(block, end - block));
    } else {
      return false;
    }
    index += is_long ? 2 : 1;
    return true;
  }

  void resolve_stars(Conversion &conversion) {
    if (conversion.width_position != Conversion::kAbsent) {
      auto width = static_cast<int>(argument(conversion.width_position, ArgumentType::kInt).word);
      conversion.left_justified |= width < 0;
      conversion.width = std::abs(std::max(width, -INT32_MAX));
    }
    if (conversion.precision_position != Conversion::kAbsent) {
      auto precision =
          static_cast<int>(argument(conversion.precision_position, ArgumentType::kInt).word);
      conversion.precision = std::max(precision, Conversion::kAbsent);
    }
  }

  void convert(const Conversion &conversion) {
    ArgumentType type = conversion.argument_type();
    if (type == ArgumentType::kNone) {
      if (conversion.letter != 0) out_.append_code_point(conversion.letter);
      return;
    }
    const FormatArgument &value = argument(conversion.position, type);
    if (type == ArgumentType::kDouble) return write_real(conversion, value.real);
    if (type == ArgumentType::kLongDouble) return write_real(conversion, value.long_real);
    switch (conversion.letter) {
      case '@':  // macOS gives an object no width or precision.
        return source_.append_referent(out_, '@', reinterpret_cast<const void *>(value.word), 0);
      case 'c':
      case 'C':
      case 's':
      case 'S':
        return write_characters(conversion, value.word);
      case 'n':
        return;
      default:
        return write_integer(conversion, value.word);
    }
  }

  void write_characters(const Conversion &conversion, uint64_t word) {
    TextBuilder body;
    if (ascii_lower(conversion.letter) == 'c') {
      body.append_code_point(word & (conversion.letter == 'C' ? 0xffff : 0xff));
    } else {
      size_t limit = conversion.precision < 0 ? SIZE_MAX : conversion.precision;
      source_.append_referent(body, conversion.letter, reinterpret_cast<const void *>(word), limit);
    }
    write_field(conversion, conversion.zero_padded, "", 0, body.text());
  }

  void write_integer(const Conversion &conversion, uint64_t word) {
    char16_t letter = ascii_lower(conversion.letter);
    int unused_bits = letter == 'p' ? 0 : 64 - conversion.integer_bits;
    uint64_t magnitude = word << unused_bits >> unused_bits;
    std::string_view prefix;
    if (letter == 'd' || letter == 'i') {
      int64_t value = static_cast<int64_t>(word << unused_bits) >> unused_bits;
      magnitude = value < 0 ? -static_cast<uint64_t>(value) : value;
      prefix = sign(conversion, value < 0);
    } else if (letter == 'p' || (letter == 'x' && conversion.alternate && magnitude != 0)) {
      prefix = conversion.letter == 'X' ? "0X" : "0x";
    }

    char block[24];
    int base = letter == 'o' ? 8 : letter == 'x' || letter == 'p' ? 16 : 10;
    char *end = block;
    if (magnitude != 0 || conversion.precision != 0)
      end = std::to_chars(block, std::end(block), magnitude, base).ptr;
    if (conversion.letter == 'X') std::transform(block, end, block, ascii_upper);
    std::string_view digits(block, end - block);
    size_t zeros = std::max<ptrdiff_t>(conversion.precision - (end - block), 0);
    if (base == 8 && conversion.alternate && zeros == 0 && digits != "0") zeros = 1;

    bool zero_padded = conversion.zero_padded && conversion.precision < 0;
    if (base == 10 && is_localized())
      return write_localized(conversion, zero_padded, prefix, zeros, digits);
    write_field(conversion, zero_padded, prefix, zeros, digits);
  }

  template <typename Real>
  void write_real(const Conversion &conversion, Real value) {
    std::string digits = std::isnan(value) ? "nan" : "inf";
    if (std::isfinite(value)) print_real(digits, std::abs(value), conversion);
    if (conversion.letter < 'a')
      std::transform(digits.begin(), digits.end(), digits.begin(), ascii_upper);
    std::string prefix(std::isnan(value) ? "" : sign(conversion, std::signbit(value)));
    if (!std::isfinite(value)) return write_field(conversion, false, prefix, 0, Text(digits));
    if (ascii_lower(conversion.letter) == 'a') {
      prefix += digits.substr(0, 2);
      digits.erase(0, 2);
    } else if (is_localized()) {
      return write_localized(conversion, conversion.zero_padded, prefix, 0, digits);
    }
    write_field(conversion, conversion.zero_padded, prefix, 0, Text(digits));
  }

  static std::string_view sign(const Conversion &conversion, bool negative) {
    if (negative) return "-";
    return {&conversion.positive_sign, conversion.positive_sign == 0 ? 0U : 1U};
  }

  bool is_localized() const {
    return !source_.grouping_separator.empty() || source_.decimal_separator.peek(0) != '.';
  }

  void write_localized(const Conversion &conversion, bool zero_padded, std::string_view prefix,
                       size_t zeros, std::string_view digits) {
    size_t whole = std::find_if_not(digits.begin(), digits.end(), is_ascii_digit) - digits.begin();
    TextBuilder body;
    for (size_t i = 0; i < digits.size(); i++) {
      if (i > 0 && i < whole && (whole - i) % 3 == 0) body.append(source_.grouping_separator);
      body.append(digits[i] == '.' ? source_.decimal_separator : digits.substr(i, 1));
    }
    write_field(conversion, zero_padded, prefix, zeros, body.text());
  }

  void write_field(const Conversion &conversion, bool zero_padded, std::string_view prefix,
                   size_t zeros, Text body) {
    size_t size = prefix.size() + zeros + body.size();
    size_t spaces = std::max<size_t>(conversion.width, size) - size;
    if (spaces > 0 && !conversion.left_justified) {
      if (zero_padded) {
        zeros += spaces;
      } else {
        out_.append_repeated(' ', spaces);
      }
    }
    if (!prefix.empty()) out_.append(prefix);
    if (zeros > 0) out_.append_repeated('0', zeros);
    out_.append(body);
    if (conversion.left_justified) out_.append_repeated(' ', spaces);
  }

  TextBuffer &out_;
  FormatSource &source_;
  std::vector<FormatArgument> arguments_;  // Empty unless the format may name positions.
  size_t next_argument_ = 0;
  FormatArgument latest_argument_{};
};

}  // namespace

bool append_format(TextBuffer &out, Text format, FormatSource &source) {
  return Formatter(out, source).run(format);
}

}  // namespace graft
