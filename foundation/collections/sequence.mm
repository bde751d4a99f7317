// Block enumeration, slicing and comparison of arrays and ordered sets.
#include "foundation/collections/sequence.h"

#include "foundation/collections/equality.h"
#include "foundation/support/ref.h"

namespace graft {

SequenceWalk::SequenceWalk(id sequence, SEL caller, NSEnumerationOptions options)
    : sequence_(sequence),
      request_(sequence, caller),
      is_reversed_(options & NSEnumerationReverse),
      count_([sequence count]) {}

SequenceWalk::SequenceWalk(id sequence, SEL caller, NSEnumerationOptions options,
                           NSIndexSet *indexes)
    : SequenceWalk(sequence, caller, options) {
  chosen_ = request_.indexes_of(indexes, count_);
  count_ = chosen_.size();
}

template <typename Body>
void SequenceWalk::for_each(const void *block, Body body) const {
  request_.check_not_nil(block, "block");
  Ref<> kept_alive(sequence_);
  BOOL stop = NO;
  for (size_t step = 0; step < count_ && !stop; ++step) {
    size_t index = is_reversed_ ? count_ - 1 - step : step;
    if (!chosen_.empty()) index = chosen_[index];
    if (index >= [sequence_ count]) continue;
    body(Ref<>([sequence_ objectAtIndex:index]).get(), index, &stop);
  }
}

void SequenceWalk::visit(NS_NOESCAPE IndexedVisitor visitor) const { for_each(visitor, visitor); }

NSUInteger SequenceWalk::first_passing(NS_NOESCAPE IndexedTest test) const {
  NSUInteger found = NSNotFound;
  for_each(test, [&](id object, size_t index, BOOL *stop) {
    if (!test(object, index, stop)) return;
    found = index;
    *stop = YES;
  });
  return found;
}

NSIndexSet *SequenceWalk::all_passing(NS_NOESCAPE IndexedTest test) const {
  NSMutableIndexSet *indexes = [NSMutableIndexSet indexSet];
  for_each(test, [&](id object, size_t index, BOOL *stop) {
    if (test(object, index, stop)) [indexes addIndexesInRange:NSMakeRange(index, 1)];
  });
  return indexes;
}

ObjectDeque objects_in_range(Request request, id sequence, NSRange range) {
  request.check_range(range, [sequence count]);
  if (range.length == 0) return {};
  Buffer<id> objects(range.length);
  [static_cast<NSArray *>(sequence) getObjects:objects.data() range:range];
  return {objects.data(), objects.size()};
}

ObjectDeque objects_at_indexes(Request request, id sequence, NSIndexSet *indexes) {
  Buffer<size_t> chosen = request.indexes_of(indexes, [sequence count]);
  ObjectDeque objects;
  objects.reserve(chosen.size());
  for (size_t index : chosen) objects.push_back([sequence objectAtIndex:index]);
  return objects;
}

bool sequences_equal(id first, id second) {
  if (first == second) return true;
  if (!second || [first count] != [second count]) return false;
  size_t index = 0;
  for (id object in first) {
    id other = [second objectAtIndex:index++];
    if (object != other && !objects_equal(Ref<>(object).get(), other)) return false;
  }
  return true;
}

void remove_each_in_range(id sequence, NSRange range) {
  for (size_t i = range.length; i-- > 0;) [sequence removeObjectAtIndex:range.location + i];
}

void remove_each_at(id sequence, const Buffer<size_t> &indexes) {
  for (size_t i = indexes.size(); i-- > 0;) [sequence removeObjectAtIndex:indexes[i]];
}

}  // namespace graft
