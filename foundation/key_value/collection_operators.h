// @count, @sum and the other operators that a key path can apply to a collection.
#pragma once

#include "foundation/key_value/key_path.h"

namespace graft {

// The path's first key names the operator, and the rest is applied to each element.
id apply_collection_operator(id collection, const KeyPath &path);

}  // namespace graft
