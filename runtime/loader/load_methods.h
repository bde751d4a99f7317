// +load: called directly, superclasses first, and all classes before any category.
#pragma once

#include "runtime/loader/images.h"

namespace graft {

// If this thread is already inside a +load, the image's wait until that one has returned.
void call_load_methods(const Image &image);

}  // namespace graft
