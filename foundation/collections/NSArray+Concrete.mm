// The classes that hold arrays' objects, and the placeholder that chooses among them.
#include <algorithm>

#include "foundation/collections/array_cluster.h"
#include "foundation/collections/cluster.h"
#include "foundation/collections/enumeration.h"

using graft::Mutability;
using graft::ObjectDeque;
using graft::Request;

GRAFT_DECLARE_CLASS_SYMBOL(__NSArray0);
static graft::StaticObject empty_array{&graft_class___NSArray0};
GRAFT_DECLARE_CLASS_SYMBOL(__NSPlaceholderArray);
static constinit graft::Placeholders array_placeholders(&graft_class___NSPlaceholderArray);

// What clang loads for @[].
OBJC_EXPORT const void *const __NSArray0__ = &empty_array;

@interface __NSArray0 : NSArray
@end

@interface __NSSingleObjectArrayI : NSArray {
 @public
  id _object;
}
@end

@interface __NSArrayI : NSArray {
 @public
  NSUInteger _count;
  id _objects[];
}
@end

@interface __NSArrayM : NSMutableArray {
 @public
  ObjectDeque _objects;
}
@end

@interface __NSPlaceholderArray : NSMutableArray
@end

namespace {

struct ArrayContents {
  id *objects = nullptr;
  size_t count = 0;
  unsigned long *mutations = graft::no_mutations();
};

ArrayContents contents(__NSArray0 *) { return {}; }
ArrayContents contents(__NSSingleObjectArrayI *array) {
  return {&array->_object, array->_object ? 1U : 0U};
}
ArrayContents contents(__NSArrayI *array) { return {array->_objects, array->_count}; }
ArrayContents contents(__NSArrayM *array) {
  return {array->_objects.begin(), array->_objects.size(), array->_objects.mutations()};
}

}  // namespace

@implementation __NSArray0

GRAFT_ALLOCATE_AS(NSArray)
#include "foundation/collections/array_readers.inc"

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

@end

@implementation __NSSingleObjectArrayI

GRAFT_ALLOCATE_AS(NSArray)
#include "foundation/collections/array_readers.inc"

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (void)dealloc {
  objc_release(std::exchange(_object, nil));
  [super dealloc];
}

@end

@implementation __NSArrayI

GRAFT_ALLOCATE_AS(NSArray)
#include "foundation/collections/array_readers.inc"

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (void)dealloc {
  graft_releaseAll(_objects, std::exchange(_count, 0));
  [super dealloc];
}

@end

@implementation __NSArrayM

GRAFT_ALLOCATE_AS(NSMutableArray)
#include "foundation/collections/array_readers.inc"

- (id)copyWithZone:(NSZone *)zone {
  graft_retainAll(_objects.begin(), _objects.size());
  return graft::adopt_array(_objects.begin(), _objects.size());
}

- (void)addObject:(id)object {
  if (!object) return [self insertObject:object atIndex:_objects.size()];  // Raises, as on macOS.
  _objects.push_back(object);
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  Request(self, _cmd).check_insertion(object, index, _objects.size());
  _objects.insert(index, object);
}

- (void)removeLastObject {
  if (!_objects.empty()) objc_release(_objects.take(_objects.size() - 1));
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  Request(self, _cmd).check_index(index, _objects.size());
  objc_release(_objects.take(index));
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  Request(self, _cmd).check_not_nil(object, "object");
  Request(self, _cmd).check_index(index, _objects.size());
  objc_release(_objects.replace(index, object));
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
  Request(self, _cmd).check_index(MAX(first, second), _objects.size());
  _objects.exchange(first, second);
}

- (void)graft_replaceRange:(NSRange)range withObjects:(ObjectDeque &&)objects {
  // Reading the new objects from a subclass ran its code, which may have shortened this array.
  Request(self, _cmd).check_range(range, _objects.size());
  _objects.splice(range.location, range.length, std::move(objects));
}

- (void)graft_insertObjects:(ObjectDeque &&)objects
                  atIndexes:(const graft::Buffer<size_t> &)indexes {
  _objects.insert_at(indexes.data(), std::move(objects));
}

- (void)graft_removeObjectsAtIndexes:(const graft::Buffer<size_t> &)indexes {
  _objects.take_at(indexes.data(), indexes.size());
}

@end

@implementation __NSPlaceholderArray

- (instancetype)init {
  return [self initWithCapacity:0];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  if (self == array_placeholders.get(Mutability::kImmutable)) return empty_array.get();
  __NSArrayM *array = class_createInstance([__NSArrayM class], 0);
  array->_objects.reserve(graft::bounded_capacity(capacity));
  return (id)array;
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  Request(self, _cmd).check_objects(objects, count);
  graft_retainAll(objects, count);
  return graft::adopt_array(objects, count, array_placeholders.mutability_of(self));
}

@end

namespace graft {

id array_placeholder(Mutability mutability) { return array_placeholders.get(mutability); }

id adopt_array(const id *objects, size_t count, Mutability mutability) {
  if (mutability == Mutability::kMutable) {
    ObjectDeque list;
    list.adopt_back(objects, count);
    return make_mutable_array(std::move(list));
  }
  if (count == 0) return empty_array.get();
  if (count == 1) {
    __NSSingleObjectArrayI *array = class_createInstance([__NSSingleObjectArrayI class], 0);
    array->_object = objects[0];
    return array;
  }
  __NSArrayI *array = class_createInstance([__NSArrayI class], count * sizeof(id));
  array->_count = count;
  std::copy_n(objects, count, array->_objects);
  return array;
}

NSArray *make_array(ObjectDeque objects) {
  NSArray *array = adopt_array(objects.begin(), objects.size());
  objects.disown();
  return array;
}

NSMutableArray *make_mutable_array(ObjectDeque objects) {
  __NSArrayM *array = class_createInstance([__NSArrayM class], 0);
  array->_objects.swap(objects);
  return array;
}

}  // namespace graft
