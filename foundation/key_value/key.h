// Keys as strings: comparing them, and choosing one object to stand for all that are equal.
#pragma once

#import <Foundation/NSString.h>

#include "foundation/support/ref.h"

namespace graft {

// An immutable string equal to `key`. A thread gets the same object for equal keys on the heap,
// as long as it has seen few enough others, so caches can compare addresses.
Ref<NSString *> canonical_key(NSString *key);

inline bool keys_equal(NSString *left, NSString *right) {
  return left == right || [left isEqualToString:right];
}

// Whether the key, which may be nil, starts with "@" and so addresses a collection itself.
bool is_operator_key(NSString *key);

}  // namespace graft
