// Converts between C values and the objects that key-value coding passes.
#pragma once

#import <Foundation/NSString.h>
#import <Foundation/NSValue.h>

#include <type_traits>

#include "foundation/invocation/type_encoding.h"
#include "foundation/support/ref.h"
#include "foundation/values/number_access.h"

namespace graft {

// Stands for every type that travels in an NSValue: structs, unions, arrays, pointers and so on.
struct OpaqueBytes {};

// Whether a value of this type can be boxed. Void and bit-fields cannot.
bool is_boxable(const char *encoding);

bool is_object_type(const char *encoding);

// Calls `visitor` with a value of the C type that the encoding names, or with OpaqueBytes.
template <typename Visitor>
auto visit_encoded_type(const char *encoding, Visitor visitor) {
  switch (*skip_type_qualifiers(encoding)) {
      // clang-format off
    case _C_ID: case _C_CLASS: return visitor(id{});
    case _C_BOOL: return visitor(bool{});
    case _C_CHR: return visitor(int8_t{});
    case _C_UCHR: return visitor(uint8_t{});
    case _C_SHT: return visitor(int16_t{});
    case _C_USHT: return visitor(uint16_t{});
    case _C_INT: case _C_LNG: return visitor(int32_t{});
    case _C_UINT: case _C_ULNG: return visitor(uint32_t{});
    case _C_LNG_LNG: return visitor(int64_t{});
    case _C_ULNG_LNG: return visitor(uint64_t{});
    case _C_FLT: return visitor(float{});
    case _C_DBL: return visitor(double{});
    default: return visitor(OpaqueBytes{});
      // clang-format on
  }
}

template <typename T>
[[gnu::always_inline]] inline id box_scalar(T value) {
  if constexpr (std::is_same_v<T, id>) {
    return value;
  } else if constexpr (std::is_same_v<T, bool>) {
    return boolean_object(value);
  } else {
    return box_number(value);
  }
}

// A string serves for a char as it does for a BOOL, since the two have one encoding.
int8_t unbox_char(id value);

// Takes any object with the matching accessor, so strings work as well as numbers.
template <typename T>
T unbox_scalar(id value) {
  if constexpr (std::is_same_v<T, id>) {
    return value;
  } else if constexpr (std::is_same_v<T, bool>) {
    return [value boolValue];
  } else if constexpr (std::is_same_v<T, int8_t>) {
    return unbox_char(value);
  } else if constexpr (std::is_same_v<T, float>) {
    return [value floatValue];
  } else if constexpr (std::is_same_v<T, double>) {
    return [value doubleValue];
  } else if constexpr (std::is_same_v<T, uint64_t>) {
    bool is_unsigned = [value respondsToSelector:@selector(unsignedLongLongValue)];
    return is_unsigned ? [value unsignedLongLongValue] : [value longLongValue];
  } else if constexpr (sizeof(T) == 8 || std::is_same_v<T, uint32_t>) {
    return static_cast<T>([value longLongValue]);
  } else {
    return static_cast<T>([value intValue]);
  }
}

// Copies an NSValue's bytes out, and raises if they are not the size of the given type.
void unbox_bytes(id value, const char *encoding, void *destination);

// An instance variable's encoding as @encode would give it: without the names of fields.
Ref<NSString *> encoding_without_names(const char *encoding);

}  // namespace graft
