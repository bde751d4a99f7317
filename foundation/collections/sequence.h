// Algorithms on anything with -count and -objectAtIndex:, for NSArray and NSOrderedSet.
#pragma once

#import <Foundation/NSArray.h>
#import <Foundation/NSIndexSet.h>

#include "foundation/collections/request.h"

namespace graft {

using IndexedVisitor = void (^)(id object, NSUInteger index, BOOL *stop);
using IndexedTest = BOOL (^)(id object, NSUInteger index, BOOL *stop);

// The objects that a block is to be run on. As on macOS, the block may edit the sequence: indexes
// that no longer exist are skipped, and new ones are not visited.
class SequenceWalk {
 public:
  SequenceWalk(id sequence, SEL caller, NSEnumerationOptions options);
  SequenceWalk(id sequence, SEL caller, NSEnumerationOptions options, NSIndexSet *indexes);

  void visit(NS_NOESCAPE IndexedVisitor visitor) const;
  NSUInteger first_passing(NS_NOESCAPE IndexedTest test) const;
  NSIndexSet *all_passing(NS_NOESCAPE IndexedTest test) const;

 private:
  template <typename Body>
  void for_each(const void *block, Body body) const;

  id sequence_;
  Request request_;
  bool is_reversed_;
  size_t count_;
  Buffer<size_t> chosen_;  // Empty when the first `count_` indexes are meant.
};

ObjectDeque objects_in_range(Request request, id sequence, NSRange range);
ObjectDeque objects_at_indexes(Request request, id sequence, NSIndexSet *indexes);
bool sequences_equal(id first, id second);

// Edits through the primitive methods of NSMutableArray or NSMutableOrderedSet.
void remove_each_in_range(id sequence, NSRange range);
void remove_each_at(id sequence, const Buffer<size_t> &indexes);

}  // namespace graft
