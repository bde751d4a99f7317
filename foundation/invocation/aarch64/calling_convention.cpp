// "Parameter passing" and "Result return" in the Procedure Call Standard for the Arm 64-bit
// Architecture, which Linux follows without Apple's changes.
#include "foundation/invocation/calling_convention.h"

#include <bit>

#include "foundation/invocation/machine_call.h"

namespace graft {
namespace {

constexpr size_t kMaxHomogeneousMembers = 4;

// The size of each member of a type made of one to four of the same floating-point type, or zero.
size_t homogeneous_member_size(const EncodedType &type) {
  const size_t size = type.scalars.floating_sizes;
  const bool is_homogeneous = !type.scalars.has_integers && std::has_single_bit(size);
  return is_homogeneous && type.size <= kMaxHomogeneousMembers * size ? size : 0;
}

template <typename Member, ffi_type *kMember>
void call_returning_vectors(const MachineCall &call) {
  using Members = std::array<Member, kMaxHomogeneousMembers>;
  call_returning<Members>(call, ffi_struct_type<Members, kMember, kMember, kMember, kMember>());
}

Placement place_in_vectors(const EncodedType &type, size_t member_size, ArgumentCursor &cursor) {
  const size_t count = type.size / member_size;
  if (cursor.vectors + count > kVectorRegisterCount) {
    cursor.vectors = kVectorRegisterCount;
    return cursor.take_stack(type);
  }
  Placement placement{.piece_size = member_size};
  for (size_t i = 0; i < count; ++i) placement.offsets[i] = cursor.take_vector();
  return placement;
}

Placement place_in_integers(const EncodedType &type, ArgumentCursor &cursor) {
  const size_t count = round_up_to(kWordSize, type.size) / kWordSize;
  if (type.alignment > kWordSize) cursor.integers = round_up_to(2, cursor.integers);
  if (cursor.integers + count > kIntegerRegisterCount) {
    cursor.integers = kIntegerRegisterCount;
    return cursor.take_stack(type);
  }
  Placement placement{.piece_size = kWordSize};
  for (size_t i = 0; i < count; ++i) placement.offsets[i] = cursor.take_integer();
  return placement;
}

}  // namespace

ResultKind classify_result(const EncodedType &type) {
  switch (homogeneous_member_size(type)) {
    case sizeof(float):
      return ResultKind::kFloats;
    case sizeof(double):
      return ResultKind::kDoubles;
    case sizeof(long double):
      return ResultKind::kLongDoubles;
    default:
      return type.size > 2 * kWordSize ? ResultKind::kMemory : ResultKind::kIntegers;
  }
}

Placement place_argument(const EncodedType &type, ArgumentCursor &cursor) {
  if (const size_t member_size = homogeneous_member_size(type)) {
    return place_in_vectors(type, member_size, cursor);
  }
  if (type.size <= 2 * kWordSize) return place_in_integers(type, cursor);
  Placement address =
      place_in_integers({.size = kWordSize, .alignment = kWordSize, .scalars = {}}, cursor);
  address.by_reference = true;
  return address;
}

void perform_call(const MachineCall &call, ResultKind kind) {
  constexpr ffi_type *kWord = &ffi_type_uint64;
  using TwoWords = std::array<uintptr_t, 2>;
  using ThreeWords = std::array<uintptr_t, 3>;
  switch (kind) {
    case ResultKind::kIntegers:
      return call_returning<TwoWords>(call, ffi_struct_type<TwoWords, kWord, kWord>());
    case ResultKind::kFloats:
      return call_returning_vectors<float, &ffi_type_float>(call);
    case ResultKind::kDoubles:
      return call_returning_vectors<double, &ffi_type_double>(call);
    case ResultKind::kLongDoubles:
      return call_returning_vectors<long double, &ffi_type_longdouble>(call);
    case ResultKind::kMemory:
      // For any result too large for registers, libffi only puts its address in x8.
      return call_through_libffi(call, ffi_struct_type<ThreeWords, kWord, kWord, kWord>());
  }
}

void deliver_result(graft_message_frame &frame, ResultKind kind, const std::byte *result,
                    size_t size) {
  const auto deliver_members = [&](size_t member_size) {
    for (size_t i = 0; i < size / member_size; ++i) {
      std::memcpy(&frame.vectors[i], result + i * member_size, member_size);
    }
  };
  switch (kind) {
    case ResultKind::kIntegers:
      std::memcpy(frame.integers, result, 2 * kWordSize);
      return;
    case ResultKind::kFloats:
      return deliver_members(sizeof(float));
    case ResultKind::kDoubles:
      return deliver_members(sizeof(double));
    case ResultKind::kLongDoubles:
      return deliver_members(sizeof(long double));
    case ResultKind::kMemory:
      std::memcpy(frame.resultAddress, result, size);
      return;
  }
}

}  // namespace graft
