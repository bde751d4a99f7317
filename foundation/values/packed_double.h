// Doubles of everyday magnitude in fewer than 64 bits, with nothing lost, for tagged pointers.
#pragma once

#include <stdint.h>

#include <optional>

namespace graft {

// Keeps the sign and the whole fraction, and narrows the exponent to a window around zero. The
// window's lowest value stands for zero.
template <int kBits>
class PackedDouble {
 public:
  static std::optional<uint64_t> pack(double value) {
    uint64_t bits = __builtin_bit_cast(uint64_t, value);
    uint64_t sign = bits >> 63 << (kBits - 1);
    uint64_t magnitude = bits << 1 >> 1;
    if (magnitude == 0) return sign;
    if (magnitude <= kLowest || magnitude - kLowest > kMagnitudeMask) return std::nullopt;
    return sign | (magnitude - kLowest);
  }

  // Ignores the bits above kBits.
  static double unpack(uint64_t packed) {
    uint64_t sign = packed >> (kBits - 1) << 63;
    uint64_t magnitude = packed & kMagnitudeMask;
    return __builtin_bit_cast(double, sign | (magnitude ? magnitude + kLowest : 0));
  }

 private:
  static constexpr int kFractionBits = 52;
  static constexpr uint64_t kExponents = uint64_t{1} << (kBits - 1 - kFractionBits);
  static constexpr uint64_t kLowest = (1023 - kExponents * 3 / 8) << kFractionBits;
  static constexpr uint64_t kMagnitudeMask = (uint64_t{1} << (kBits - 1)) - 1;
};

}  // namespace graft
