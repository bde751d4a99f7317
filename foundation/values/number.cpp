// The slower paths of Number.
#include "foundation/values/number.h"

#include <math.h>
#include <string.h>

#include <charconv>

namespace graft {
namespace {

template <typename T>
Number load_number(const void *bytes) {
  T value;
  memcpy(&value, bytes, sizeof value);
  return Number::of(value);
}

template <typename T>
void store_number(Number number, void *bytes) {
  T value = number.as<T>();
  memcpy(bytes, &value, sizeof value);
}

}  // namespace

std::optional<Number> Number::read(const void *value, char code) {
  // clang-format off
  switch (code) {
    case 'c': case 'B': return load_number<int8_t>(value);
    case 'C': return load_number<uint8_t>(value);
    case 's': return load_number<int16_t>(value);
    case 'S': return load_number<uint16_t>(value);
    case 'i': case 'l': return load_number<int32_t>(value);
    case 'I': case 'L': return load_number<uint32_t>(value);
    case 'q': return load_number<int64_t>(value);
    case 'Q': return load_number<uint64_t>(value);
    case 'f': return load_number<float>(value);
    case 'd': return load_number<double>(value);
    default: return std::nullopt;
  }
  // clang-format on
}

void Number::write(void *value) const {
  // clang-format off
  switch (type_) {
    case Type::kChar: return store_number<int8_t>(*this, value);
    case Type::kShort: return store_number<int16_t>(*this, value);
    case Type::kInt: return store_number<int32_t>(*this, value);
    case Type::kLong: case Type::kHugeUnsigned: return store_number<int64_t>(*this, value);
    case Type::kFloat: return store_number<float>(*this, value);
    case Type::kDouble: return store_number<double>(*this, value);
  }
  // clang-format on
}

const char *Number::encoding() const {
  static constexpr char kEncodings[][2] = {"c", "s", "i", "q", "f", "d", "Q"};
  return kEncodings[static_cast<int>(type_)];
}

int64_t Number::truncated(bool as_unsigned) const {
  double value = real();
  if (isnan(value)) return 0;
  if (value < -0x1p63) return INT64_MIN;
  if (value < 0x1p63) return static_cast<int64_t>(value);
  if (!as_unsigned) return INT64_MAX;
  return value < 0x1p64 ? static_cast<uint64_t>(value) : UINT64_MAX;
}

int Number::compare_mixed(Number other) const {
  auto left = as<double>();
  auto right = other.as<double>();
  if (isnan(left) || isnan(right)) return isnan(right) - isnan(left);
  if (left != right || (is_real() && other.is_real())) return (left > right) - (left < right);
  // Rounding keeps the order but may hide a difference. Both are whole, and at most 2^64.
  auto whole = [](Number number) -> __int128 {
    if (number.is_real()) return static_cast<__int128>(number.real());
    if (number.type_ == Type::kHugeUnsigned) return number.as<uint64_t>();
    return number.bits_;
  };
  return (whole(*this) > whole(other)) - (whole(*this) < whole(other));
}

size_t Number::hash_real() const {
  double value = real();
  if (isnan(value)) return 0;
  if (value >= -0x1p63 && value < 0x1p64 && value == trunc(value)) {
    return hash_integer(as<uint64_t>());
  }
  return hash_integer(bits_ ^ bits_ >> 32);
}

char *Number::print(char *text) const {
  char *limit = text + kMaxTextLength;
  if (type_ == Type::kHugeUnsigned) return std::to_chars(text, limit, as<uint64_t>()).ptr;
  if (!is_real()) return std::to_chars(text, limit, bits_).ptr;
  double value = isnan(real()) ? fabs(real()) : real();
  int digits = type_ == Type::kFloat ? 7 : 16;
  return std::to_chars(text, limit, value, std::chars_format::general, digits).ptr;
}

}  // namespace graft
