// Finds where a number ends, and leaves rounding to the standard library.
#include "foundation/text/numbers.h"

#include <charconv>
#include <cstdlib>

#include "foundation/text/utf.h"

namespace graft {
namespace {

size_t skip_sign(Text text, size_t index) {
  return text.peek(index) == '-' || text.peek(index) == '+' ? index + 1 : index;
}

size_t skip_digits(Text text, size_t index, unsigned base) {
  while (digit_value(text.peek(index)) < base) index++;
  return index;
}

bool has_hexadecimal_prefix(Text text, size_t index) {
  return text.peek(index) == '0' && ascii_lower(text.peek(index + 1)) == 'x';
}

[[gnu::always_inline]] inline ScannedInteger scan_digits(Text text, size_t start, unsigned base) {
  ScannedInteger number;
  for (unsigned digit; (digit = digit_value(text.peek(start))) < base; number.length = ++start) {
    bool overflows = __builtin_mul_overflow(number.magnitude, base, &number.magnitude) ||
                     __builtin_add_overflow(number.magnitude, digit, &number.magnitude);
    if (overflows) [[unlikely]]
      number.magnitude = UINT64_MAX;
  }
  return number;
}

ScannedReal scan_real(Text text, size_t start, unsigned base, char16_t separator) {
  size_t point = skip_digits(text, start, base);
  bool has_point = text.peek(point) == separator;
  size_t end = has_point ? skip_digits(text, point + 1, base) : point;
  if (end - start == (has_point ? 1 : 0)) return {};
  if (ascii_lower(text.peek(end)) == (base == 10 ? u'e' : u'p')) {
    size_t exponent = skip_sign(text, end + 1);
    if (is_ascii_digit(text.peek(exponent))) end = skip_digits(text, exponent, 10);
  }

  std::string digits(end, 0);
  for (size_t i = 0; i < end; i++)
    digits[i] = has_point && i == point ? '.' : static_cast<char>(text[i]);
  ScannedReal number{end, 0};
  // from_chars() is the faster, but takes no plus sign or 0x and gives nothing when out of range.
  if (base != 10 ||
      std::from_chars(digits.data(), digits.data() + end, number.value).ec != std::errc()) {
    number.value = strtod_l(digits.c_str(), nullptr, c_locale());
  }
  return number;
}

}  // namespace

ScannedInteger scan_decimal_integer(Text text) {
  ScannedInteger number = scan_digits(text, skip_sign(text, 0), 10);
  number.negative = text.peek(0) == '-';
  return number;
}

ScannedInteger scan_hexadecimal_integer(Text text) {
  bool prefixed = has_hexadecimal_prefix(text, 0) && digit_value(text.peek(2)) < 16;
  return scan_digits(text, prefixed ? 2 : 0, 16);
}

ScannedReal scan_decimal_real(Text text, char16_t separator) {
  return scan_real(text, skip_sign(text, 0), 10, separator);
}

ScannedReal scan_hexadecimal_real(Text text) {
  size_t start = skip_sign(text, 0);
  return has_hexadecimal_prefix(text, start) ? scan_real(text, start + 2, 16, '.') : ScannedReal();
}

// The C library hands out one static object for this locale, so there is nothing to free.
locale_t c_locale() { return newlocale(LC_ALL_MASK, "C", nullptr); }

}  // namespace graft
