// The registers that carry arguments and results in the System V x86-64 convention.
#pragma once

#include <objc/message.h>

#include <cstddef>
#include <cstdint>

namespace graft {

inline constexpr size_t kIntegerRegisterCount = 6;
// An encodable type uses only the low half of an xmm register.
using VectorRegister = double;
// Room for any result that comes back in registers.
inline constexpr size_t kResultRegistersSize = 2 * sizeof(long double);

enum class ResultKind : uint8_t {
  kIntegers,
  kVectors,
  kIntegerThenVector,
  kVectorThenInteger,
  kLongDouble,
  kComplexLongDouble,
  kMemory,
};

// The address of a result in memory is passed ahead of the receiver.
constexpr bool result_displaces_receiver(ResultKind kind) { return kind == ResultKind::kMemory; }

inline IMP messenger_for(bool receiver_is_displaced) {
  return receiver_is_displaced ? objc_msgSend_stret : objc_msgSend;
}

}  // namespace graft
