// Collections that stand for an object's to-many property.
#pragma once

#include "foundation/key_value/to_many.h"

namespace graft {

// Reads through -countOfKey and its companions, which the owner must have.
id make_reading_proxy(id owner, NSString *key);

// What -mutableArrayValueForKey: and its kin return.
id make_mutating_proxy(id owner, NSString *key, ToManyShape shape);

}  // namespace graft
