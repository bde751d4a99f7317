// Reads an image's metadata into the runtime.
#pragma once

#include "runtime/loader/images.h"

namespace graft {

// Makes the selectors, protocols and classes of every new image usable. All the images that were
// loaded together are registered before any of them runs code, because any can name another's
// class.
void register_new_images();

// Runs as each image starts, so a library's categories come before those of the images that link
// it.
void register_categories(const Image &image);

// A class whose weakly linked superclass is absent is absent too.
bool is_absent(Class cls);

}  // namespace graft
