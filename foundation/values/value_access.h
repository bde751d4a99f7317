// Boxing a C value whose size is known, without reading its encoding.
#pragma once

#import <Foundation/NSValue.h>

#include <string_view>

#include "foundation/support/ref.h"

namespace graft {

// An NSValue that the caller owns.
id new_value(const void *bytes, size_t size, std::string_view encoding);

template <typename T>
NSValue *box_value(T value) {
  return autoreleased(new_value(&value, sizeof value, @encode(T)));
}

// Raises if the value has another size.
template <typename T>
T unbox_value(NSValue *value) {
  T result;
  [value getValue:&result size:sizeof result];
  return result;
}

}  // namespace graft
