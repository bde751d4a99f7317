// The mutable array, ordered set and set whose edits go to an object's to-many property.
#import <Foundation/NSEnumerator.h>

#include "foundation/key_value/collection_proxies.h"

namespace graft {
namespace {

NSIndexSet *indexes_from(NSUInteger first, NSUInteger count = 1) {
  return [NSIndexSet indexSetWithIndexesInRange:NSMakeRange(first, count)];
}

id element_of_property(const ToManyProperty &property, NSUInteger index) {
  NSArray *contents = property.contents();
  return [contents ? contents : @[] objectAtIndex:index];
}

// The argument of an edit may be the proxy itself, or the collection behind it.
NSArray *snapshot_of_objects(NSArray *objects) { return [NSArray arrayWithArray:objects]; }

}  // namespace
}  // namespace graft

@interface NSKeyValueMutableArray : NSMutableArray {
 @package
  graft::ToManyProperty _property;
}
@end

@implementation NSKeyValueMutableArray

- (NSUInteger)count {
  return [_property.contents() count];
}

- (id)objectAtIndex:(NSUInteger)index {
  return graft::element_of_property(_property, index);
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
  _property.insert(graft::snapshot_of_objects(objects), indexes);
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
  _property.remove(indexes);
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects {
  _property.replace(indexes, graft::snapshot_of_objects(objects));
}

- (void)addObject:(id)object {
  [self insertObject:object atIndex:self.count];
}

- (void)addObjectsFromArray:(NSArray *)objects {
  [self insertObjects:objects atIndexes:graft::indexes_from(self.count, objects.count)];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  _property.insert(@[ object ], graft::indexes_from(index));
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  _property.remove(graft::indexes_from(index));
}

- (void)removeLastObject {
  if (NSUInteger count = self.count) [self removeObjectAtIndex:count - 1];
}

- (void)removeObjectsInRange:(NSRange)range {
  _property.remove([NSIndexSet indexSetWithIndexesInRange:range]);
}

- (void)removeAllObjects {
  [self removeObjectsInRange:NSMakeRange(0, self.count)];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  _property.replace(graft::indexes_from(index), @[ object ]);
}

@end

@interface NSKeyValueMutableOrderedSet : NSMutableOrderedSet {
 @package
  graft::ToManyProperty _property;
}
@end

@implementation NSKeyValueMutableOrderedSet

- (NSUInteger)count {
  return [_property.contents() count];
}

- (id)objectAtIndex:(NSUInteger)index {
  return graft::element_of_property(_property, index);
}

- (NSUInteger)indexOfObject:(id)object {
  NSOrderedSet *contents = _property.contents();
  return contents ? [contents indexOfObject:object] : NSNotFound;
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  if (![self containsObject:object]) _property.insert(@[ object ], graft::indexes_from(index));
}

- (void)addObjectsFromArray:(NSArray *)objects {
  NSMutableOrderedSet *added = [NSMutableOrderedSet orderedSet];
  for (id object in objects) {
    if (![self containsObject:object]) [added addObject:object];
  }
  _property.insert(added.array, graft::indexes_from(self.count, added.count));
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  _property.remove(graft::indexes_from(index));
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
  _property.remove(indexes);
}

- (void)removeAllObjects {
  _property.remove(graft::indexes_from(0, self.count));
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  NSUInteger existing = [self indexOfObject:object];
  if (existing == NSNotFound || existing == index) {
    _property.replace(graft::indexes_from(index), @[ object ]);
  }
}

@end

@interface NSKeyValueMutableSet : NSMutableSet {
 @package
  graft::ToManyProperty _property;
}
@end

@implementation NSKeyValueMutableSet

- (NSUInteger)count {
  return [_property.contents() count];
}

- (id)member:(id)object {
  return [_property.contents() member:object];
}

- (NSEnumerator *)objectEnumerator {
  NSSet *contents = _property.contents();
  return [contents ? contents : [NSSet set] objectEnumerator];
}

- (void)addObject:(id)object {
  [self unionSet:[NSSet setWithObject:object]];
}

- (void)addObjectsFromArray:(NSArray *)objects {
  [self unionSet:[NSSet setWithArray:objects]];
}

- (void)removeObject:(id)object {
  [self minusSet:[NSSet setWithObject:object]];
}

- (void)removeAllObjects {
  [self intersectSet:[NSSet set]];
}

- (void)unionSet:(NSSet *)other {
  _property.mutate_set(NSKeyValueUnionSetMutation, other);
}

- (void)minusSet:(NSSet *)other {
  _property.mutate_set(NSKeyValueMinusSetMutation, other);
}

- (void)intersectSet:(NSSet *)other {
  _property.mutate_set(NSKeyValueIntersectSetMutation, other);
}

- (void)setSet:(NSSet *)other {
  _property.mutate_set(NSKeyValueSetSetMutation, other);
}

@end

id graft::make_mutating_proxy(id owner, NSString *key, ToManyShape shape) {
  ToManyProperty property(owner, key, shape);
  auto attach = [&](auto *proxy) {
    proxy->_property = std::move(property);
    return autoreleased<id>(proxy);
  };
  if (shape == ToManyShape::kArray) return attach([NSKeyValueMutableArray new]);
  if (shape == ToManyShape::kSet) return attach([NSKeyValueMutableSet new]);
  return attach([NSKeyValueMutableOrderedSet new]);
}
