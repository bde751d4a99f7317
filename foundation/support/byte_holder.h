// An object that only holds bytes, so that a pool or a Ref can own them.
#pragma once

#include <string_view>

#include "foundation/support/ref.h"

namespace graft {

// The copy is at object_getIndexedIvars(), and ends with a zero character of any width.
Ref<> hold_copy_of(std::string_view bytes);

}  // namespace graft
