// The registers that carry arguments and results in the AAPCS64 convention.
#pragma once

#include <objc/message.h>

#include <cstddef>
#include <cstdint>

namespace graft {

inline constexpr size_t kIntegerRegisterCount = 8;
// A long double fills a whole q register.
using VectorRegister = long double;
// Room for any result that comes back in registers.
inline constexpr size_t kResultRegistersSize = 4 * sizeof(VectorRegister);

enum class ResultKind : uint8_t { kIntegers, kFloats, kDoubles, kLongDoubles, kMemory };

// The address of a result in memory has a register of its own.
constexpr bool result_displaces_receiver(ResultKind) { return false; }

inline IMP messenger_for(bool /*receiver_is_displaced*/) { return objc_msgSend; }

}  // namespace graft
