// The classes that hold ordered sets' objects, their placeholder, and their array and set views.
#import <Foundation/NSSet.h>

#include "foundation/collections/cluster.h"
#include "foundation/collections/enumeration.h"
#include "foundation/collections/ordered_objects.h"
#include "foundation/collections/ordered_set_cluster.h"

using graft::Mutability;
using graft::OrderedObjects;
using graft::Request;

GRAFT_DECLARE_CLASS_SYMBOL(__NSPlaceholderOrderedSet);
static constinit graft::Placeholders ordered_set_placeholders(
    &graft_class___NSPlaceholderOrderedSet);

@interface __NSOrderedSetI : NSOrderedSet {
 @public
  OrderedObjects _table;
}
@end

@implementation __NSOrderedSetI

GRAFT_ALLOCATE_AS(NSOrderedSet)
#include "foundation/collections/ordered_set_readers.inc"

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

@interface __NSOrderedSetM : NSMutableOrderedSet {
 @public
  OrderedObjects _table;
}
@end

@implementation __NSOrderedSetM

GRAFT_ALLOCATE_AS(NSMutableOrderedSet)
#include "foundation/collections/ordered_set_readers.inc"

- (void)addObject:(id)object {
  if (!object) return [self insertObject:object atIndex:_table.size()];
  _table.insert(_table.size(), object);
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  Request(self, _cmd).check_insertion(object, index, _table.size());
  _table.insert(index, object);
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  Request(self, _cmd).check_index(index, _table.size());
  _table.remove_at(index);
}

- (void)removeObject:(id)object {
  _table.remove(object);
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  Request(self, _cmd).check_not_nil(object, "object");
  Request(self, _cmd).check_index(index, _table.size());
  _table.replace(index, object);
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
  Request(self, _cmd).check_index(MAX(first, second), _table.size());
  _table.exchange(first, second);
}

- (void)removeAllObjects {
  _table.clear();
}

- (void)graft_insertObjects:(const graft::ObjectDeque &)objects atIndex:(NSUInteger)index {
  if (objects.size() == 1) return [self insertObject:objects[0] atIndex:index];
  _table.insert(index, objects);
}

- (void)graft_removeObjectsAtIndexes:(const graft::Buffer<size_t> &)indexes {
  _table.remove(indexes.data(), indexes.size());
}

@end

@interface __NSPlaceholderOrderedSet : NSMutableOrderedSet
@end

@implementation __NSPlaceholderOrderedSet

- (instancetype)init {
  return [self initWithObjects:nullptr count:0];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  Request(self, _cmd).check_objects(objects, count);
  auto fill = [=](OrderedObjects &table) {
    for (size_t i = 0; i < count; ++i) table.insert(table.size(), objects[i]);
  };
  if (self == ordered_set_placeholders.get(Mutability::kMutable)) {
    return graft::make_growable<__NSOrderedSetM>([__NSOrderedSetM class], count, fill);
  }
  return graft::make_growable<__NSOrderedSetI>([__NSOrderedSetI class], count, fill);
}

@end

@interface __NSOrderedSetArrayProxy : NSArray {
 @public
  graft::Ref<NSOrderedSet *> _set;
}
@end

@implementation __NSOrderedSetArrayProxy

GRAFT_ALLOCATE_AS(NSArray)
#include "foundation/collections/view_readers.inc"

- (id)objectAtIndex:(NSUInteger)index {
  return [_set.get() objectAtIndex:index];
}

- (NSUInteger)indexOfObject:(id)object {
  return [_set.get() indexOfObject:object];
}

@end

@interface __NSOrderedSetSetProxy : NSSet {
 @public
  graft::Ref<NSOrderedSet *> _set;
}
@end

@implementation __NSOrderedSetSetProxy

GRAFT_ALLOCATE_AS(NSSet)
#include "foundation/collections/view_readers.inc"

- (id)member:(id)object {
  NSUInteger index = [_set.get() indexOfObject:object];
  return index == NSNotFound ? nil : [_set.get() objectAtIndex:index];
}

- (NSEnumerator *)objectEnumerator {
  return _set.get().objectEnumerator;
}

@end

namespace graft {
namespace {

template <typename View>
View *make_view(NSOrderedSet *set) {
  View *view = class_createInstance([View class], 0);
  view->_set = Ref<NSOrderedSet *>(set);
  return autoreleased(view);
}

}  // namespace

id ordered_set_placeholder(Mutability mutability) {
  return ordered_set_placeholders.get(mutability);
}

NSArray *array_view_of(NSOrderedSet *set) { return make_view<__NSOrderedSetArrayProxy>(set); }
NSSet *set_view_of(NSOrderedSet *set) { return make_view<__NSOrderedSetSetProxy>(set); }

}  // namespace graft
