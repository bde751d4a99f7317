// The abstract front of mutable arrays: every edit that follows from the five primitive ones.
#include "foundation/collections/array_cluster.h"
#include "foundation/collections/cluster.h"
#include "foundation/collections/member_test.h"
#include "foundation/collections/sequence.h"
#include "foundation/collections/sorting.h"
#include "foundation/support/raise.h"

using graft::ObjectDeque;
using graft::Request;

namespace {

// Asks about every object before removing any, so a test that throws leaves the array as it was.
template <typename Test>
void remove_matching(NSMutableArray *array, SEL caller, NSRange range, const Test &matches) {
  Request request(array, caller);
  request.check_range(range, array.count);
  graft::Buffer<size_t> indexes;
  for (size_t index = range.location; index < NSMaxRange(range); ++index) {
    if (matches([array objectAtIndex:index])) indexes.push_back(index);
  }
  if (indexes.empty()) return;
  request.check_index(indexes.back(), array.count);  // The test may have edited the array.
  [array graft_removeObjectsAtIndexes:indexes];
}

void replace_contents(NSMutableArray *array, ObjectDeque objects) {
  [array graft_replaceRange:NSMakeRange(0, array.count) withObjects:std::move(objects)];
}

}  // namespace

@implementation NSMutableArray

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSMutableArray class]) return graft::array_placeholder(graft::Mutability::kMutable);
  return [super allocWithZone:zone];
}

+ (instancetype)arrayWithCapacity:(NSUInteger)capacity {
  return graft::autoreleased([[self alloc] initWithCapacity:capacity]);
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  return graft::init_mutable_subclass(self, [NSMutableArray class], _cmd, objects, count);
}

#pragma mark Primitives

- (void)addObject:(id)object {
  [self insertObject:object atIndex:self.count];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  graft::raise_abstract(self, _cmd);
}

- (void)removeLastObject {
  if (NSUInteger count = self.count) [self removeObjectAtIndex:count - 1];
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  graft::raise_abstract(self, _cmd);
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  graft::raise_abstract(self, _cmd);
}

#pragma mark Bulk edits

- (void)graft_replaceRange:(NSRange)range withObjects:(ObjectDeque &&)objects {
  size_t common = MIN(range.length, objects.size());
  for (size_t i = 0; i < common; ++i) {
    [self replaceObjectAtIndex:range.location + i withObject:objects[i]];
  }
  graft::remove_each_in_range(self, NSMakeRange(range.location + common, range.length - common));
  for (size_t i = common; i < objects.size(); ++i) {
    [self insertObject:objects[i] atIndex:range.location + i];
  }
}

- (void)graft_insertObjects:(ObjectDeque &&)objects
                  atIndexes:(const graft::Buffer<size_t> &)indexes {
  for (size_t i = 0; i < objects.size(); ++i) [self insertObject:objects[i] atIndex:indexes[i]];
}

- (void)graft_removeObjectsAtIndexes:(const graft::Buffer<size_t> &)indexes {
  graft::remove_each_at(self, indexes);
}

#pragma mark Adding and replacing

- (void)addObjectsFromArray:(NSArray *)other {
  [self graft_replaceRange:NSMakeRange(self.count, 0)
               withObjects:Request(self, _cmd).contents_of(other)];
}

- (void)insertObjects:(NSArray *)array atIndexes:(NSIndexSet *)indexes {
  Request request(self, _cmd);
  ObjectDeque objects = request.contents_of(array);
  graft::Buffer<size_t> places = request.indexes_for(objects, indexes, self.count + objects.size());
  [self graft_insertObjects:std::move(objects) atIndexes:places];
}

- (void)setArray:(NSArray *)other {
  replace_contents(self, Request(self, _cmd).contents_of(other));
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
  NSUInteger count = self.count;
  Request(self, _cmd).check_insertion(object, index, count);
  if (index == count) return [self insertObject:object atIndex:index];
  [self replaceObjectAtIndex:index withObject:object];
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
  Request(self, _cmd).check_index(MAX(first, second), self.count);
  graft::Ref<> displaced([self objectAtIndex:first]);
  [self replaceObjectAtIndex:first withObject:[self objectAtIndex:second]];
  [self replaceObjectAtIndex:second withObject:displaced.get()];
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)array {
  Request request(self, _cmd);
  ObjectDeque objects = request.contents_of(array);
  size_t next = 0;
  for (size_t index : request.indexes_for(objects, indexes, self.count)) {
    [self replaceObjectAtIndex:index withObject:objects[next++]];
  }
}

- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray *)other {
  [self replaceObjectsInRange:range withObjectsFromArray:other range:NSMakeRange(0, other.count)];
}

- (void)replaceObjectsInRange:(NSRange)range
         withObjectsFromArray:(NSArray *)other
                        range:(NSRange)otherRange {
  Request request(self, _cmd);
  request.check_kind(other, [NSArray class]);
  ObjectDeque objects = graft::objects_in_range(request, other, otherRange);
  request.check_range(range, self.count);
  [self graft_replaceRange:range withObjects:std::move(objects)];
}

#pragma mark Removing

- (void)removeAllObjects {
  replace_contents(self, {});
}

- (void)removeObject:(id)object {
  [self removeObject:object inRange:NSMakeRange(0, self.count)];
}

- (void)removeObject:(id)object inRange:(NSRange)range {
  graft::Ref<> keptAlive(object);
  remove_matching(self, _cmd, range,
                  [=](id stored) { return graft::objects_equal(object, stored); });
}

- (void)removeObjectIdenticalTo:(id)object {
  [self removeObjectIdenticalTo:object inRange:NSMakeRange(0, self.count)];
}

- (void)removeObjectIdenticalTo:(id)object inRange:(NSRange)range {
  remove_matching(self, _cmd, range, [=](id stored) { return stored == object; });
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
  [self graft_removeObjectsAtIndexes:Request(self, _cmd).indexes_of(indexes, self.count)];
}

- (void)removeObjectsInArray:(NSArray *)other {
  graft::MemberTest isInOther(Request(self, _cmd).contents_of(other));
  remove_matching(self, _cmd, NSMakeRange(0, self.count), isInOther);
}

- (void)removeObjectsInRange:(NSRange)range {
  Request(self, _cmd).check_range(range, self.count);
  [self graft_replaceRange:range withObjects:ObjectDeque()];
}

#pragma mark Sorting

- (void)sortUsingSelector:(SEL)comparator {
  replace_contents(self, graft::sorted(self, _cmd, comparator));
}

- (void)sortUsingFunction:(NS_NOESCAPE graft::CompareFunction)comparator context:(void *)context {
  replace_contents(self, graft::sorted(self, _cmd, comparator, context));
}

- (void)sortUsingComparator:(NS_NOESCAPE NSComparator)comparator {
  [self sortWithOptions:0 usingComparator:comparator];
}

- (void)sortWithOptions:(NSSortOptions)options
        usingComparator:(NS_NOESCAPE NSComparator)comparator {
  replace_contents(self, graft::sorted(self, _cmd, comparator));
}

@end
