// What NSDictionary's fronts and its concrete classes know of each other.
#pragma once

#import <Foundation/NSDictionary.h>

#include "foundation/collections/collection_access.h"
#include "foundation/collections/request.h"

namespace graft {

id dictionary_placeholder(Mutability mutability);

// A dictionary's keys and values, retained, and so safe from any later change to it.
struct Entries {
  explicit Entries(NSDictionary *dictionary);
  Entries(Request request, NSDictionary *argument);

  size_t size() const { return keys.size(); }

  ObjectDeque keys;
  ObjectDeque values;
};

}  // namespace graft
