// What each processor's folder supplies: where values travel, and how to make and answer a call.
//
// A call's values are kept as an image of where the processor wants them:
//
//   argument registers | stack arguments | arguments passed by reference | result
#pragma once

#include <objc/graft.h>

#include <array>

#include "foundation/invocation/type_encoding.h"

#ifdef __x86_64__
#include "foundation/invocation/x86_64/registers.h"
#else
#include "foundation/invocation/aarch64/registers.h"
#endif

namespace graft {

inline constexpr size_t kWordSize = sizeof(uintptr_t);
inline constexpr size_t kVectorRegisterCount = 8;
inline constexpr size_t kImageAlignment = 16;

struct ArgumentRegisters {
  uintptr_t integers[kIntegerRegisterCount];
  VectorRegister vectors[kVectorRegisterCount];
};

// Where a value is in an image: cut into pieces of one size, of which the last may be shorter.
struct Placement {
  size_t piece_size = 0;
  std::array<size_t, 4> offsets{};
  // The place is for the address of a copy of the value.
  bool by_reference = false;
};

// Hands out the places for a call's arguments, in order.
struct ArgumentCursor {
  size_t integers = 0;
  size_t vectors = 0;
  size_t stack_size = 0;

  size_t take_integer() { return kWordSize * integers++; }
  size_t take_vector() {
    return offsetof(ArgumentRegisters, vectors) + sizeof(VectorRegister) * vectors++;
  }
  Placement take_stack(const EncodedType &type) {
    const size_t start = round_up_to(type.alignment, stack_size);
    stack_size = round_up_to(kWordSize, start + type.size);
    return {.piece_size = type.size, .offsets = {sizeof(ArgumentRegisters) + start}};
  }
};

struct MachineCall {
  IMP function;
  // The stack arguments follow the registers.
  ArgumentRegisters *registers;
  size_t stack_size;
  void *result;
};

ResultKind classify_result(const EncodedType &type);
Placement place_argument(const EncodedType &type, ArgumentCursor &cursor);

void perform_call(const MachineCall &call, ResultKind kind);

// Makes `result` what a forwarded message returns.
void deliver_result(graft_message_frame &frame, ResultKind kind, const std::byte *result,
                    size_t size);

}  // namespace graft
