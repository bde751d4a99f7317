// Section 3.2.3 of the System V x86-64 ABI, "Parameter Passing".
#include "foundation/invocation/calling_convention.h"

#include "foundation/invocation/machine_call.h"

namespace graft {
namespace {

template <typename First, typename Second>
struct RegisterPair {
  First first;
  Second second;
};

template <typename Scalar>
constexpr ffi_type *kFfiScalar = &ffi_type_uint64;
template <>
constexpr ffi_type *kFfiScalar<double> = &ffi_type_double;

template <typename First, typename Second>
void call_returning_pair(const MachineCall &call) {
  using Pair = RegisterPair<First, Second>;
  call_returning<Pair>(call, ffi_struct_type<Pair, kFfiScalar<First>, kFfiScalar<Second>>());
}

// A word that holds any integer goes in an integer register, even beside a float.
bool is_integer_word(const EncodedType &type, size_t word) {
  return (type.scalars.integer_bytes >> (word * kWordSize) & 0xff) != 0;
}

bool is_vector_word(const EncodedType &type, size_t word) {
  return !is_integer_word(type, word) &&
         (type.scalars.floating_bytes >> (word * kWordSize) & 0xff) != 0;
}

bool can_travel_in_registers(const EncodedType &type) {
  if (type.size > 2 * kWordSize) return false;
  const bool has_long_double = (type.scalars.floating_sizes & sizeof(long double)) != 0;
  return !has_long_double || (is_integer_word(type, 0) && is_integer_word(type, 1));
}

}  // namespace

ResultKind classify_result(const EncodedType &type) {
  if (type.scalars.floating_sizes == sizeof(long double) && !type.scalars.has_integers) {
    if (type.size == sizeof(long double)) return ResultKind::kLongDouble;
    if (type.code == 'j') return ResultKind::kComplexLongDouble;
  }
  if (!can_travel_in_registers(type)) return ResultKind::kMemory;
  if (is_vector_word(type, 0)) {
    return is_integer_word(type, 1) ? ResultKind::kVectorThenInteger : ResultKind::kVectors;
  }
  return is_vector_word(type, 1) ? ResultKind::kIntegerThenVector : ResultKind::kIntegers;
}

Placement place_argument(const EncodedType &type, ArgumentCursor &cursor) {
  if (!can_travel_in_registers(type)) return cursor.take_stack(type);
  ArgumentCursor trial = cursor;
  Placement placement{.piece_size = kWordSize};
  for (size_t word = 0; word * kWordSize < type.size; ++word) {
    placement.offsets[word] =
        is_vector_word(type, word) ? trial.take_vector() : trial.take_integer();
  }
  if (trial.integers > kIntegerRegisterCount || trial.vectors > kVectorRegisterCount) {
    return cursor.take_stack(type);
  }
  cursor = trial;
  return placement;
}

void perform_call(const MachineCall &call, ResultKind kind) {
  switch (kind) {
    case ResultKind::kIntegers:
      return call_returning_pair<uintptr_t, uintptr_t>(call);
    case ResultKind::kVectors:
      return call_returning_pair<double, double>(call);
    case ResultKind::kIntegerThenVector:
      return call_returning_pair<uintptr_t, double>(call);
    case ResultKind::kVectorThenInteger:
      return call_returning_pair<double, uintptr_t>(call);
    case ResultKind::kLongDouble:
      return call_returning<long double>(call, &ffi_type_longdouble);
    case ResultKind::kComplexLongDouble:
      return call_returning<_Complex long double>(call, &ffi_type_complex_longdouble);
    case ResultKind::kMemory: {
      call.registers->integers[0] = reinterpret_cast<uintptr_t>(call.result);
      uintptr_t returned_address = 0;
      return call_returning<uintptr_t>(
          {call.function, call.registers, call.stack_size, &returned_address}, &ffi_type_uint64);
    }
  }
}

void deliver_result(graft_message_frame &frame, ResultKind kind, const std::byte *result,
                    size_t size) {
  const auto deliver_words = [result](void *first, void *second) {
    std::memcpy(first, result, kWordSize);
    std::memcpy(second, result + kWordSize, kWordSize);
  };
  switch (kind) {
    case ResultKind::kIntegers:
      return deliver_words(&frame.integers[0], &frame.integers[1]);
    case ResultKind::kVectors:
      return deliver_words(&frame.vectors[0], &frame.vectors[1]);
    case ResultKind::kIntegerThenVector:
      return deliver_words(&frame.integers[0], &frame.vectors[0]);
    case ResultKind::kVectorThenInteger:
      return deliver_words(&frame.vectors[0], &frame.integers[0]);
    case ResultKind::kLongDouble:
    case ResultKind::kComplexLongDouble:
      frame.x87ResultCount = size / sizeof(long double);
      std::memcpy(frame.x87Results, result, size);
      return;
    case ResultKind::kMemory:
      // The address stays in the first register, to be returned.
      std::memcpy(reinterpret_cast<void *>(frame.integers[0]), result, size);
      return;
  }
}

}  // namespace graft
