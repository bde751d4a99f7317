// Ways of walking a collection that all the collection classes share.
#pragma once

#import <Foundation/NSEnumerator.h>

#include "foundation/collections/object_deque.h"

namespace graft {

// For the mutationsPtr of a collection that never changes, or cannot tell when it does.
inline unsigned long *no_mutations() {
  static unsigned long never_written;
  return &never_written;
}

// Answers for…in with all the objects that it has not yet seen.
inline NSUInteger enumerate_span(NSFastEnumerationState *state, id *objects, size_t count,
                                 unsigned long *mutations) {
  size_t seen = state->state;
  state->mutationsPtr = mutations;
  if (seen >= count) return 0;
  state->state = count;
  state->itemsPtr = objects + seen;
  return count - seen;
}

// Answers for…in with one object, or none if it is nil.
NSUInteger enumerate_one(NSFastEnumerationState *state, id *buffer, id object,
                         unsigned long *mutations = no_mutations());

// Answers for…in from the enumerator that `selector` returns.
NSUInteger enumerate_through(NSFastEnumerationState *state, id *buffer, id collection,
                             SEL selector);

// An enumerator of what for…in yields. With `values`, it gives each one's -objectForKey:.
enum class Yield : bool { kMembers, kValues };
NSEnumerator *enumerator_of(id collection, Yield yield = Yield::kMembers);
// For anything with -count and -objectAtIndex:, which may lose objects meanwhile.
NSEnumerator *reverse_enumerator_of(id sequence);

// What for…in yields, retained, and so safe from any later change to the collection.
ObjectDeque snapshot(id<NSFastEnumeration> collection);
// The objects of a nil-terminated argument list.
ObjectDeque list_arguments(id first, va_list rest);
// Replaces each object with a copy of it.
void copy_each(ObjectDeque &objects);
void perform_on_each(id collection, SEL selector, id argument);

// An immutable array that takes over the objects. The caller owns it.
NSArray *make_array(ObjectDeque objects);

}  // namespace graft

// Declares `list`, which holds the nil-terminated arguments of the method it is in.
#define GRAFT_LIST_ARGUMENTS(list, first)                       \
  va_list rest;                                                 \
  va_start(rest, first);                                        \
  graft::ObjectDeque list = graft::list_arguments(first, rest); \
  va_end(rest)
