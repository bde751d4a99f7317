// The value that an NSNumber holds: conversion, exact comparison and hashing.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <optional>
#include <type_traits>

namespace graft {

class Number {
 public:
  // As on macOS, an unsigned value takes the next wider signed type while there is one.
  enum class Type : uint8_t { kChar, kShort, kInt, kLong, kFloat, kDouble, kHugeUnsigned };

  Number() = default;
  constexpr Number(Type type, int64_t integer) : bits_(integer), type_(type) {}

  template <typename T>
  static constexpr Number of(T value) {
    if constexpr (std::is_floating_point_v<T>) {
      return {sizeof(T) == 4 ? Type::kFloat : Type::kDouble,
              __builtin_bit_cast(int64_t, static_cast<double>(value))};
    } else if constexpr (std::is_signed_v<T> || sizeof(T) < 8) {
      return {static_cast<Type>(__builtin_ctz(sizeof(T)) + std::is_unsigned_v<T>),
              static_cast<int64_t>(value)};
    } else {
      return {value > INT64_MAX ? Type::kHugeUnsigned : Type::kLong, static_cast<int64_t>(value)};
    }
  }

  // Reads a C value, given its @encode character. Empty if that is not a number's.
  static std::optional<Number> read(const void *value, char code);
  // Stores the value as the C type that encoding() names.
  void write(void *value) const;

  Type type() const { return type_; }
  bool is_real() const { return type_ == Type::kFloat || type_ == Type::kDouble; }
  const char *encoding() const;

  // Converts as C does, except that a real beyond 64 bits saturates and NaN gives zero.
  template <typename T>
  T as() const {
    if constexpr (std::is_same_v<T, bool>) {
      return is_real() ? real() != 0 : bits_ != 0;
    } else if constexpr (std::is_floating_point_v<T>) {
      if (is_real()) return static_cast<T>(real());
      if (type_ == Type::kHugeUnsigned) return static_cast<T>(static_cast<uint64_t>(bits_));
      return static_cast<T>(bits_);
    } else {
      return static_cast<T>(is_real() ? truncated(std::is_unsigned_v<T>) : bits_);
    }
  }

  // Negative, zero or positive. NaN equals itself and precedes everything else.
  int compare(Number other) const {
    if (type_ > Type::kLong || other.type_ > Type::kLong) return compare_mixed(other);
    return (bits_ > other.bits_) - (bits_ < other.bits_);
  }

  // The same for any two numbers that compare equal.
  size_t hash() const { return is_real() ? hash_real() : hash_integer(bits_); }

  // Writes what -description gives, and returns its end.
  static constexpr size_t kMaxTextLength = 32;
  char *print(char *text) const;

 private:
  static size_t hash_integer(uint64_t integer) { return integer * 2654435761U; }

  double real() const { return __builtin_bit_cast(double, bits_); }
  int64_t truncated(bool as_unsigned) const;
  int compare_mixed(Number other) const;
  size_t hash_real() const;

  int64_t bits_ = 0;
  Type type_ = Type::kInt;
};

}  // namespace graft
