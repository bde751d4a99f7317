// What NSArray's fronts and its concrete classes know of each other.
#pragma once

#import <Foundation/NSArray.h>

#include "foundation/collections/collection_access.h"
#include "foundation/collections/object_deque.h"
#include "foundation/support/allocator.h"

namespace graft {

id array_placeholder(Mutability mutability);
// Takes over the objects. The caller owns the result.
NSMutableArray *make_mutable_array(ObjectDeque objects);

}  // namespace graft

// Bulk edits, with arguments already checked. The front makes them through the primitive methods,
// and __NSArrayM in one pass.
@interface NSMutableArray ()
- (void)graft_replaceRange:(NSRange)range withObjects:(graft::ObjectDeque &&)objects;
- (void)graft_insertObjects:(graft::ObjectDeque &&)objects
                  atIndexes:(const graft::Buffer<size_t> &)indexes;
- (void)graft_removeObjectsAtIndexes:(const graft::Buffer<size_t> &)indexes;
@end
