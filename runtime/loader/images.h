// The executable and the shared libraries that hold Objective-C.
#pragma once

#include "runtime/abi/image_sections.h"
#include "runtime/model/classes.h"

namespace graft {

// Permanent: as on macOS, an image with Objective-C in it is never unloaded.
struct Image {
  bool contains(const void *address) const {
    return reinterpret_cast<uintptr_t>(address) - first_address < size;
  }

  const char *name;
  const ImageSections *sections;
  uintptr_t first_address;
  size_t size;
  // Up to the first writable segment.
  size_t read_only_size;
  bool can_be_unloaded;
  bool has_started = false;
};

// In the order that the dynamic linker searches them.
inline constinit Vector<Image *> known_images GUARDED_BY(class_lock);

Image *image_containing(const void *address) REQUIRES(class_lock);

// Whether the memory can never change or go away, as a string literal cannot.
bool is_constant(const void *address);

// Every loaded image with a start object, whether or not it is known yet.
Vector<Image> find_loaded_images();

void keep_loaded(const Image &image);

}  // namespace graft
