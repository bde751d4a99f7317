// What NSSet's fronts, its concrete classes and NSOrderedSet know of each other.
#pragma once

#import <Foundation/NSSet.h>

#include "foundation/collections/collection_access.h"
#include "foundation/collections/enumeration.h"
#include "foundation/support/ref.h"

namespace graft {

id set_placeholder(Mutability mutability);

// Set algebra on anything with for…in, -count and -containsObject:.

// Whether `other`'s answer for some object of `collection` is `contained`.
inline bool has_object_whose_membership_is(bool contained, id collection, id other) {
  for (id object in collection) {
    if (([other containsObject:Ref<>(object).get()] != NO) == contained) return true;
  }
  return false;
}

inline bool sets_intersect(id first, id second) {
  if ([first count] > [second count]) std::swap(first, second);
  return has_object_whose_membership_is(true, first, second);
}

inline bool is_subset(id part, id whole) {
  return [part count] <= [whole count] && !has_object_whose_membership_is(false, part, whole);
}

// The objects of `collection` that `other` lacks.
inline ObjectDeque set_difference(id collection, id other) {
  ObjectDeque missing;
  for (id object : snapshot(collection)) {
    if (![other containsObject:object]) missing.push_back(object);
  }
  return missing;
}

}  // namespace graft
