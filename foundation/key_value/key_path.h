// Key paths as strings, each parsed once.
#pragma once

#include "foundation/key_value/key.h"

namespace graft {

struct KeyPath {
  Ref<NSString *> first_key;
  // Nil when the path is a single key.
  Ref<NSString *> rest;

  // Raises if the path is malformed. Both parts of a nil path are nil.
  static KeyPath split(NSString *path);

  static KeyPath search(Class, NSString *path);
};

}  // namespace graft
