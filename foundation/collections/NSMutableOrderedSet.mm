// The abstract front of mutable ordered sets: every edit that follows from the three primitive
// ones.
#include <algorithm>
#include <numeric>

#include "foundation/collections/cluster.h"
#include "foundation/collections/ordered_set_cluster.h"
#include "foundation/collections/sequence.h"
#include "foundation/collections/set_cluster.h"
#include "foundation/collections/sorting.h"
#include "foundation/support/raise.h"

using graft::ObjectDeque;
using graft::Request;

namespace {

void remove_members(NSMutableOrderedSet *set, SEL caller, const ObjectDeque &objects) {
  graft::Buffer<size_t> indexes;
  for (id object : objects) {
    NSUInteger index = [set indexOfObject:object];
    if (index != NSNotFound) indexes.push_back(index);
  }
  if (indexes.empty()) return;
  std::sort(indexes.begin(), indexes.end());
  indexes.erase(std::unique(indexes.begin(), indexes.end()), indexes.end());
  Request(set, caller).check_index(indexes.back(), set.count);  // -isEqual: may have edited it.
  [set graft_removeObjectsAtIndexes:indexes];
}

// An object that is already a member takes no place, so those after it may land short of theirs.
void insert_each_at(NSMutableOrderedSet *set, const ObjectDeque &objects,
                    const graft::Buffer<size_t> &indexes) {
  for (size_t i = 0; i < objects.size(); ++i) {
    [set insertObject:objects[i] atIndex:MIN(indexes[i], set.count)];
  }
}

}  // namespace

void graft::replace_in_ordered_set(NSMutableOrderedSet *set, NSRange range,
                                   const ObjectDeque &objects) {
  Buffer<size_t> indexes(range.length);
  std::iota(indexes.begin(), indexes.end(), range.location);
  [set graft_removeObjectsAtIndexes:indexes];
  [set graft_insertObjects:objects atIndex:MIN(range.location, set.count)];
}

@implementation NSMutableOrderedSet

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self != [NSMutableOrderedSet class]) return [super allocWithZone:zone];
  return graft::ordered_set_placeholder(graft::Mutability::kMutable);
}

+ (instancetype)orderedSetWithCapacity:(NSUInteger)capacity {
  return graft::autoreleased([[self alloc] initWithCapacity:capacity]);
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  return graft::init_mutable_subclass(self, [NSMutableOrderedSet class], _cmd, objects, count);
}

#pragma mark Primitives and bulk edits

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  graft::raise_abstract(self, _cmd);
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  graft::raise_abstract(self, _cmd);
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  graft::raise_abstract(self, _cmd);
}

- (void)graft_insertObjects:(const ObjectDeque &)objects atIndex:(NSUInteger)index {
  for (id object : objects) {
    if (![self containsObject:object]) [self insertObject:object atIndex:index++];
  }
}

- (void)graft_removeObjectsAtIndexes:(const graft::Buffer<size_t> &)indexes {
  graft::remove_each_at(self, indexes);
}

#pragma mark Adding, replacing and moving

- (void)addObject:(id)object {
  Request(self, _cmd).check_not_nil(object, "object");
  [self graft_insertObjects:ObjectDeque(&object, 1) atIndex:self.count];
}

- (void)addObjects:(const id[])objects count:(NSUInteger)count {
  [self replaceObjectsInRange:NSMakeRange(self.count, 0) withObjects:objects count:count];
}

- (void)addObjectsFromArray:(NSArray *)array {
  [self graft_insertObjects:Request(self, _cmd).contents_of(array) atIndex:self.count];
}

- (void)insertObjects:(NSArray *)array atIndexes:(NSIndexSet *)indexes {
  Request request(self, _cmd);
  ObjectDeque objects = request.contents_of(array);
  insert_each_at(self, objects, request.indexes_for(objects, indexes, self.count + objects.size()));
}

- (void)setObject:(id)object atIndex:(NSUInteger)index {
  Request(self, _cmd).check_insertion(object, index, self.count);
  if (index == self.count) return [self addObject:object];
  [self replaceObjectAtIndex:index withObject:object];
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
  [self setObject:object atIndex:index];
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
  Request(self, _cmd).check_index(MAX(first, second), self.count);
  if (first == second) return;
  graft::Buffer<size_t> indexes{MIN(first, second), MAX(first, second)};
  ObjectDeque objects;
  objects.push_back([self objectAtIndex:indexes[1]]);
  objects.push_back([self objectAtIndex:indexes[0]]);
  [self graft_removeObjectsAtIndexes:indexes];
  insert_each_at(self, objects, indexes);
}

- (void)moveObjectsAtIndexes:(NSIndexSet *)indexes toIndex:(NSUInteger)index {
  Request request(self, _cmd);
  ObjectDeque objects = graft::objects_at_indexes(request, self, indexes);
  request.check_index(index, self.count - objects.size() + 1);
  [self removeObjectsAtIndexes:indexes];
  [self graft_insertObjects:objects atIndex:index];
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)array {
  Request request(self, _cmd);
  ObjectDeque objects = request.contents_of(array);
  graft::Buffer<size_t> places = request.indexes_for(objects, indexes, self.count);
  [self graft_removeObjectsAtIndexes:places];
  insert_each_at(self, objects, places);
}

- (void)replaceObjectsInRange:(NSRange)range
                  withObjects:(const id[])objects
                        count:(NSUInteger)count {
  Request(self, _cmd).check_objects(objects, count);
  Request(self, _cmd).check_range(range, self.count);
  graft::replace_in_ordered_set(self, range, {objects, count});
}

#pragma mark Removing

- (void)removeAllObjects {
  [self removeObjectsInRange:NSMakeRange(0, self.count)];
}

- (void)removeObject:(id)object {
  NSUInteger index = [self indexOfObject:object];
  if (index != NSNotFound) [self removeObjectAtIndex:index];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
  [self graft_removeObjectsAtIndexes:Request(self, _cmd).indexes_of(indexes, self.count)];
}

- (void)removeObjectsInArray:(NSArray *)array {
  remove_members(self, _cmd, Request(self, _cmd).contents_of(array));
}

- (void)removeObjectsInRange:(NSRange)range {
  Request(self, _cmd).check_range(range, self.count);
  graft::replace_in_ordered_set(self, range, {});
}

#pragma mark Combining

- (void)unionOrderedSet:(NSOrderedSet *)other {
  [self unionSet:other.set];
}

- (void)intersectOrderedSet:(NSOrderedSet *)other {
  [self intersectSet:other.set];
}

- (void)minusOrderedSet:(NSOrderedSet *)other {
  [self minusSet:other.set];
}

- (void)unionSet:(NSSet *)other {
  [self graft_insertObjects:Request(self, _cmd).contents_of(other, [NSSet class])
                    atIndex:self.count];
}

- (void)intersectSet:(NSSet *)other {
  Request(self, _cmd).check_kind(other, [NSSet class]);
  remove_members(self, _cmd, graft::set_difference(self, other));
}

- (void)minusSet:(NSSet *)other {
  remove_members(self, _cmd, Request(self, _cmd).contents_of(other, [NSSet class]));
}

#pragma mark Sorting

- (void)sortUsingComparator:(NS_NOESCAPE NSComparator)comparator {
  [self sortWithOptions:0 usingComparator:comparator];
}

- (void)sortWithOptions:(NSSortOptions)options
        usingComparator:(NS_NOESCAPE NSComparator)comparator {
  [self sortRange:NSMakeRange(0, self.count) options:options usingComparator:comparator];
}

- (void)sortRange:(NSRange)range
            options:(NSSortOptions)options
    usingComparator:(NS_NOESCAPE NSComparator)comparator {
  Request request(self, _cmd);
  ObjectDeque objects = graft::objects_in_range(request, self, range);
  graft::sort_objects(request, objects, comparator);
  request.check_range(range, self.count);  // The comparator may have edited the set.
  graft::replace_in_ordered_set(self, range, objects);
}

@end
