// Boxing and reading NSNumbers without sending messages. Usable from C++ and Objective-C++.
//
// A tagged number's 60 bits are one of:
//   a packed double (59 bits)                     | 1
//   an integer (56 bits) or a float | Number::Type | 0
// A value of a given type has only one form, so equal pointers mean equal numbers, but not the
// reverse: @1 and @1.0 differ.
#pragma once

#include <objc/objc-internal.h>

#include "foundation/support/static_object.h"
#include "foundation/values/number.h"
#include "foundation/values/packed_double.h"

namespace graft {

using TaggedNumberDouble = PackedDouble<59>;

inline bool is_tagged_number(id object) {
  return reinterpret_cast<uintptr_t>(object) >> 60 == 8 + OBJC_TAG_NSNumber;
}

inline bool is_tagged_integer(id object) {
  // The tag, the packed double's bit, and the bit of Number::Type that a float has.
  constexpr uintptr_t kMask = uintptr_t{0xf} << 60 | 0b1001;
  return (reinterpret_cast<uintptr_t>(object) & kMask) == uintptr_t{8 + OBJC_TAG_NSNumber} << 60;
}

inline int64_t tagged_integer_value(id object) {
  return static_cast<int64_t>(reinterpret_cast<uintptr_t>(object) << 4) >> 8;
}

// The value of a tagged number. Its hash() and compare() are those of the object.
inline Number tagged_number_value(id object) {
  auto bits = reinterpret_cast<uintptr_t>(object);
  if (is_tagged_integer(object)) [[likely]] {
    return {static_cast<Number::Type>(bits >> 1 & 3), tagged_integer_value(object)};
  }
  if (bits & 1) return Number::of(TaggedNumberDouble::unpack(bits >> 1));
  return Number::of(__builtin_bit_cast(float, static_cast<uint32_t>(bits >> 4)));
}

// Nil if the number does not fit in a pointer.
inline id try_tag_number(Number number) {
  auto tagged = [](uint64_t payload) {
    return static_cast<id>(_objc_makeTaggedPointer(OBJC_TAG_NSNumber, payload));
  };
  uint64_t type = static_cast<uint64_t>(number.type()) << 1;
  switch (number.type()) {
    case Number::Type::kHugeUnsigned:
      return nullptr;
    case Number::Type::kFloat:
      return tagged(uint64_t{__builtin_bit_cast(uint32_t, number.as<float>())} << 4 | type);
    case Number::Type::kDouble: {
      auto packed = TaggedNumberDouble::pack(number.as<double>());
      return packed ? tagged(*packed << 1 | 1) : nullptr;
    }
    default: {
      auto bits = number.as<uint64_t>();
      bool fits = static_cast<int64_t>(bits << 8) >> 8 == static_cast<int64_t>(bits);
      return fits ? tagged(bits << 4 | type) : nullptr;
    }
  }
}

id new_heap_number(Number number);
Number untagged_number_value(id number);

extern constinit StaticObject boolean_objects[2];

// @YES or @NO, which are immortal.
inline id boolean_object(bool value) { return boolean_objects[value].get(); }

inline bool is_boolean_object(id object) {
  return object == boolean_object(true) || object == boolean_object(false);
}

// An NSNumber that the caller owns.
inline id new_number(Number number) {
  id tagged = try_tag_number(number);
  return tagged ? tagged : new_heap_number(number);
}

// What +numberWithInt: and its kin return for a C integer, float or double.
template <typename T>
[[gnu::always_inline]] inline id box_number(T value) {
  id tagged = try_tag_number(Number::of(value));
  return tagged ? tagged : objc_autoreleaseReturnValue(new_heap_number(Number::of(value)));
}

// The value of any NSNumber, which must not be nil.
inline Number number_value(id number) {
  return is_tagged_number(number) ? tagged_number_value(number) : untagged_number_value(number);
}

}  // namespace graft
