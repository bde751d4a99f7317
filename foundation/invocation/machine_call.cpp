// Calls with stack arguments. Once every register is taken, libffi puts each further word in the
// next stack slot, so it never has to be told about unions, bit-fields or arrays.
#include "foundation/invocation/machine_call.h"

#include <type_traits>

#include "foundation/support/allocator.h"
#include "foundation/support/raise.h"

namespace graft {

void call_through_libffi(const MachineCall &call, ffi_type *result_type) {
  constexpr size_t kRegisterCount = kIntegerRegisterCount + kVectorRegisterCount;
  const size_t count = kRegisterCount + call.stack_size / kWordSize;
  Buffer<ffi_type *> types(count, &ffi_type_uint64);
  Buffer<void *> values(count);

  auto *next = reinterpret_cast<std::byte *>(call.registers);
  for (size_t i = 0; i < count; ++i) {
    if (i >= kIntegerRegisterCount && i < kRegisterCount) {
      types[i] = std::is_same_v<VectorRegister, double> ? &ffi_type_double : &ffi_type_longdouble;
    }
    values[i] = next;
    next += types[i]->size;
  }

  ffi_cif interface;
  const ffi_status status = ffi_prep_cif(&interface, FFI_DEFAULT_ABI, static_cast<unsigned>(count),
                                         result_type, types.data());
  if (status != FFI_OK) raise_inconsistency("libffi refused a call, with status %d", status);
  ffi_call(&interface, call.function, call.result, values.data());
}

}  // namespace graft
