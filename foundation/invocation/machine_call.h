// Calls a function with every argument register loaded, whatever its real prototype.
#pragma once

#include <ffi.h>

#include <cstring>
#include <utility>

#include "foundation/invocation/calling_convention.h"

namespace graft {

// Works for any call. `result_type` need only use the same registers as the real result.
void call_through_libffi(const MachineCall &call, ffi_type *result_type);

// libffi's description of a struct. Its size is filled in, so libffi never writes to it.
template <typename Struct, ffi_type *...kMembers>
ffi_type *ffi_struct_type() {
  static constinit ffi_type *members[] = {kMembers..., nullptr};
  static constinit ffi_type type = {sizeof(Struct), alignof(Struct), FFI_TYPE_STRUCT, members};
  return &type;
}

// The prototype is variadic because a variadic callee must be told how many vectors it was given.
template <typename Result, size_t... kIntegers, size_t... kVectors>
[[clang::no_sanitize("function")]] Result call_with_registers(const MachineCall &call,
                                                              std::index_sequence<kIntegers...>,
                                                              std::index_sequence<kVectors...>) {
  return reinterpret_cast<Result (*)(...)>(call.function)(call.registers->integers[kIntegers]...,
                                                          call.registers->vectors[kVectors]...);
}

// Most calls have no stack arguments, and C++ can make those several times faster than libffi.
template <typename Result>
void call_returning(const MachineCall &call, ffi_type *result_type) {
  static_assert(sizeof(Result) <= kResultRegistersSize);
  if (call.stack_size != 0) return call_through_libffi(call, result_type);
  const auto result =
      call_with_registers<Result>(call, std::make_index_sequence<kIntegerRegisterCount>(),
                                  std::make_index_sequence<kVectorRegisterCount>());
  std::memcpy(call.result, &result, sizeof result);
}

}  // namespace graft
