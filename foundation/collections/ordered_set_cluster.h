// What NSOrderedSet's fronts and its concrete classes know of each other.
#pragma once

#import <Foundation/NSOrderedSet.h>

#include "foundation/collections/collection_access.h"
#include "foundation/collections/object_deque.h"
#include "foundation/support/allocator.h"

namespace graft {

id ordered_set_placeholder(Mutability mutability);
NSArray *array_view_of(NSOrderedSet *set);
NSSet *set_view_of(NSOrderedSet *set);

// Replaces the objects in a range that has been checked.
void replace_in_ordered_set(NSMutableOrderedSet *set, NSRange range, const ObjectDeque &objects);

}  // namespace graft

// Bulk edits, with arguments already checked. The front makes them through the primitive methods,
// and __NSOrderedSetM in one pass.
@interface NSMutableOrderedSet ()
- (void)graft_insertObjects:(const graft::ObjectDeque &)objects atIndex:(NSUInteger)index;
- (void)graft_removeObjectsAtIndexes:(const graft::Buffer<size_t> &)indexes;
@end
