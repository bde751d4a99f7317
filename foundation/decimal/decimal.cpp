// Decimal arithmetic: each result is calculated exactly, then rounded once to fit.
#include "foundation/decimal/decimal.h"

#define BOOST_MP_STANDALONE
#include <boost/multiprecision/cpp_int.hpp>

namespace graft {
namespace {

using BigInteger = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                 boost::multiprecision::et_off>;

constexpr long kDecimalDigits = 38;

BigInteger power_of_ten(long power) {
  if (power > std::numeric_limits<uint64_t>::digits10) return pow(BigInteger(10), power);
  uint64_t small = 1;
  while (power--) small *= 10;
  return small;
}

template <typename Magnitude>
NSDecimal pack_decimal(Magnitude magnitude, bool is_negative, long exponent) {
  if (magnitude == 0) return {};
  NSDecimal number = {static_cast<int>(exponent), 0, is_negative, 1, 0, {}};
  unsigned length = 0;
  for (; magnitude != 0; magnitude >>= 16)
    number._mantissa[length++] = static_cast<uint16_t>(magnitude);
  number._length = length;
  return number;
}

// A number of up to 18 digits, as most are. Its operations return false rather than round.
struct ShortDecimal {
  int64_t mantissa = 0;
  long exponent = 0;

  bool load(const NSDecimal &number) {
    if (number._length > 4 || NSDecimalIsNotANumber(&number)) return false;
    uint64_t magnitude = 0;
    for (int i = number._length; i--;) magnitude = magnitude << 16 | number._mantissa[i];
    exponent = number._exponent;
    return !__builtin_mul_overflow(magnitude, number._isNegative ? -1 : 1, &mantissa);
  }

  bool lower_exponent_to(long lower) {
    for (; exponent > lower; exponent--) {
      if (__builtin_mul_overflow(mantissa, 10, &mantissa)) return false;
    }
    return true;
  }

  bool align(ShortDecimal &other) {
    return lower_exponent_to(other.exponent) && other.lower_exponent_to(exponent);
  }
  bool add(ShortDecimal other) {
    return align(other) && !__builtin_add_overflow(mantissa, other.mantissa, &mantissa);
  }
  bool subtract(ShortDecimal other) {
    return align(other) && !__builtin_sub_overflow(mantissa, other.mantissa, &mantissa);
  }
  bool multiply(ShortDecimal other) {
    exponent += other.exponent;
    return !__builtin_mul_overflow(mantissa, other.mantissa, &mantissa);
  }

  bool store(NSDecimal *result) {
    for (; mantissa != 0 && mantissa % 10 == 0; exponent++) mantissa /= 10;
    if (exponent < INT8_MIN || exponent > INT8_MAX) return false;
    auto bits = static_cast<uint64_t>(mantissa);
    *result = pack_decimal(mantissa < 0 ? -bits : bits, mantissa < 0, exponent);
    return true;
  }
};

// Leaves the result alone if it returns false.
template <bool (ShortDecimal::*kOperation)(ShortDecimal)>
bool calculate_short(NSDecimal *result, const NSDecimal *left, const NSDecimal *right) {
  ShortDecimal a;
  ShortDecimal b;
  return a.load(*left) && b.load(*right) && (a.*kOperation)(b) && a.store(result);
}

// The value is mantissa × 10^exponent.
struct Exact {
  BigInteger mantissa;
  long exponent = 0;

  static Exact of(const NSDecimal &number) {
    unsigned __int128 magnitude = 0;
    for (int i = std::min<int>(number._length, NSDecimalMaxSize); i--;)
      magnitude = magnitude << 16 | number._mantissa[i];
    return {number._isNegative ? -BigInteger(magnitude) : BigInteger(magnitude), number._exponent};
  }

  BigInteger mantissa_at(long lower_exponent) const {
    if (lower_exponent == exponent) return mantissa;
    return mantissa * power_of_ten(exponent - lower_exponent);
  }

  Exact operator+(const Exact &other) const {
    long common = std::min(exponent, other.exponent);
    return {mantissa_at(common) + other.mantissa_at(common), common};
  }

  Exact operator-(const Exact &other) const {
    return *this + Exact{-other.mantissa, other.exponent};
  }

  // Drops the digits below 10^place, and returns whether they were all zero.
  bool round_to(long place, NSRoundingMode mode) {
    if (place <= exponent) return true;
    BigInteger unit = power_of_ten(place - exponent);
    int sign = mantissa.sign();
    BigInteger dropped;
    divide_qr(BigInteger(mantissa), unit, mantissa, dropped);
    exponent = place;
    if (dropped == 0) return true;
    int against_half = (abs(dropped) * 2).compare(unit);
    bool grows = against_half >= 0;
    if (mode == NSRoundDown || mode == NSRoundUp) grows = (mode == NSRoundUp) == (sign > 0);
    if (mode == NSRoundBankers && against_half == 0) grows = mantissa % 2 != 0;
    if (grows) mantissa += sign;
    return false;
  }

  bool fits() const { return mantissa.backend().size() * sizeof *mantissa.backend().limbs() <= 16; }
  long digit_count() const { return abs(mantissa).str().size(); }

  void drop_trailing_zeros() {
    for (; mantissa != 0 && exponent < INT8_MAX && integer_modulus(mantissa, 10) == 0; exponent++)
      mantissa /= 10;
  }

  NSCalculationError store(NSDecimal *result, NSRoundingMode mode) {
    drop_trailing_zeros();
    long place = fits() ? exponent : exponent + digit_count() - kDecimalDigits;
    *result = kDecimalNaN;
    if (mantissa != 0 && exponent < INT8_MIN && exponent + digit_count() <= INT8_MIN)
      return NSCalculationUnderflow;
    bool is_exact = round_to(std::max<long>(place, INT8_MIN), mode);
    drop_trailing_zeros();
    for (; mantissa != 0 && exponent > INT8_MAX && fits(); exponent--) mantissa *= 10;
    if (!fits()) return NSCalculationOverflow;

    *result = pack_decimal(static_cast<unsigned __int128>(abs(mantissa)), mantissa < 0, exponent);
    return is_exact ? NSCalculationNoError : NSCalculationLossOfPrecision;
  }
};

// As on macOS, calculating with NaN counts as an overflow.
template <typename Operation>
NSCalculationError calculate(NSDecimal *result, const NSDecimal *left, const NSDecimal *right,
                             NSRoundingMode mode, Operation operation) {
  if (!NSDecimalIsNotANumber(left) && !NSDecimalIsNotANumber(right)) {
    return operation(Exact::of(*left), Exact::of(*right)).store(result, mode);
  }
  *result = kDecimalNaN;
  return NSCalculationOverflow;
}

// Consumes the sign at the start of the text, if it has one, and returns whether it was a minus.
bool take_minus(std::string_view &text) {
  bool is_minus = text.starts_with('-');
  if (is_minus || text.starts_with('+')) text.remove_prefix(1);
  return is_minus;
}

std::string_view take_digits(std::string_view &text) {
  std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

}  // namespace

NSDecimal parse_decimal(std::string_view text, std::string_view point) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  bool is_negative = take_minus(text);
  std::string digits(take_digits(text));
  Exact number;
  if (text.starts_with(point)) {
    text.remove_prefix(point.size());
    std::string_view fraction = take_digits(text);
    digits += fraction;
    number.exponent = -static_cast<long>(fraction.size());
  }
  if (digits.empty()) return kDecimalNaN;
  if (text.starts_with('e') || text.starts_with('E')) {
    text.remove_prefix(1);
    bool is_small = take_minus(text);
    long power = 0;
    for (char digit : take_digits(text))
      power = std::min(power * 10 + (digit - '0'), LONG_MAX / 100);
    number.exponent += is_small ? -power : power;
  }
  NSDecimal result;
  if (digits.size() <= 18) {
    ShortDecimal short_number{(is_negative ? -1 : 1) * strtol(digits.c_str(), nullptr, 10),
                              number.exponent};
    if (short_number.store(&result)) return result;
  }
  // Digits past those that decide the rounding only scale the number.
  for (char digit : digits) {
    if (number.mantissa >> 136 == 0) {
      number.mantissa = number.mantissa * 10 + (digit - '0');
    } else {
      number.exponent++;
    }
  }
  if (number.mantissa == 0) return {};
  if (is_negative) number.mantissa = -number.mantissa;
  number.store(&result, NSRoundPlain);
  return result;
}

std::string decimal_text(const NSDecimal &number, std::string_view point) {
  if (NSDecimalIsNotANumber(&number)) return "NaN";
  Exact exact = Exact::of(number);
  if (exact.mantissa == 0) return "0";
  exact.drop_trailing_zeros();
  std::string text = abs(exact.mantissa).str();
  if (exact.exponent >= 0) {
    text.append(exact.exponent, '0');
  } else {
    size_t places = -exact.exponent;
    if (text.size() <= places) text.insert(0, places + 1 - text.size(), '0');
    text.insert(text.size() - places, point);
  }
  return number._isNegative ? '-' + text : text;
}

}  // namespace graft

using graft::calculate_short;
using graft::Exact;
using graft::ShortDecimal;

void NSDecimalCompact(NSDecimal *number) {
  NSDecimalRound(number, number, NSDecimalNoScale, NSRoundPlain);
}

NSComparisonResult NSDecimalCompare(const NSDecimal *left, const NSDecimal *right) {
  if (NSDecimalIsNotANumber(left) || NSDecimalIsNotANumber(right)) {
    return NSComparisonResult(NSDecimalIsNotANumber(right) - NSDecimalIsNotANumber(left));
  }
  return NSComparisonResult((Exact::of(*left) - Exact::of(*right)).mantissa.sign());
}

void NSDecimalRound(NSDecimal *result, const NSDecimal *number, NSInteger scale,
                    NSRoundingMode mode) {
  graft::calculate(result, number, number, mode, [=](Exact exact, const Exact &) {
    exact.round_to(-std::clamp<long>(scale, -256, 256), mode);
    return exact;
  });
}

NSCalculationError NSDecimalAdd(NSDecimal *result, const NSDecimal *left, const NSDecimal *right,
                                NSRoundingMode mode) {
  if (calculate_short<&ShortDecimal::add>(result, left, right)) return NSCalculationNoError;
  return graft::calculate(result, left, right, mode, std::plus());
}

NSCalculationError NSDecimalSubtract(NSDecimal *result, const NSDecimal *left,
                                     const NSDecimal *right, NSRoundingMode mode) {
  if (calculate_short<&ShortDecimal::subtract>(result, left, right)) return NSCalculationNoError;
  return graft::calculate(result, left, right, mode, std::minus());
}

NSCalculationError NSDecimalMultiply(NSDecimal *result, const NSDecimal *left,
                                     const NSDecimal *right, NSRoundingMode mode) {
  if (calculate_short<&ShortDecimal::multiply>(result, left, right)) return NSCalculationNoError;
  return graft::calculate(result, left, right, mode, [](const Exact &a, const Exact &b) {
    return Exact{a.mantissa * b.mantissa, a.exponent + b.exponent};
  });
}

NSCalculationError NSDecimalDivide(NSDecimal *result, const NSDecimal *left, const NSDecimal *right,
                                   NSRoundingMode mode) {
  if (!NSDecimalIsNotANumber(right) && Exact::of(*right).mantissa == 0) {
    *result = graft::kDecimalNaN;
    return NSCalculationDivideByZero;
  }
  return graft::calculate(result, left, right, mode, [](const Exact &a, const Exact &b) {
    // Enough for more digits than a result keeps; a last digit of 1 then stands for any remainder.
    constexpr long kExtraDigits = 80;
    graft::BigInteger scaled = a.mantissa * graft::power_of_ten(kExtraDigits);
    graft::BigInteger quotient = scaled / b.mantissa * 10;
    if (scaled % b.mantissa != 0) quotient += quotient.sign();
    return Exact{quotient, a.exponent - b.exponent - kExtraDigits - 1};
  });
}

NSCalculationError NSDecimalPower(NSDecimal *result, const NSDecimal *number, NSUInteger power,
                                  NSRoundingMode mode) {
  NSDecimal square = *number;
  *result = {0, 1, 0, 1, 0, {1}};
  NSCalculationError worst = NSCalculationNoError;
  for (; power && worst <= NSCalculationLossOfPrecision; power >>= 1) {
    if (power & 1) worst = std::max(worst, NSDecimalMultiply(result, result, &square, mode));
    if (power > 1) worst = std::max(worst, NSDecimalMultiply(&square, &square, &square, mode));
  }
  if (worst > NSCalculationLossOfPrecision) *result = graft::kDecimalNaN;
  return worst;
}

NSCalculationError NSDecimalMultiplyByPowerOf10(NSDecimal *result, const NSDecimal *number,
                                                short power, NSRoundingMode mode) {
  return graft::calculate(result, number, number, mode, [=](const Exact &exact, const Exact &) {
    return Exact{exact.mantissa, exact.exponent + power};
  });
}
