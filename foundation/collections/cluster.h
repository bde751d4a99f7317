// What the fronts and placeholders of the collection class clusters have in common.
#pragma once

#import <Foundation/NSArray.h>
#include <objc/runtime.h>

#include "foundation/collections/collection_access.h"
#include "foundation/collections/hash_table.h"
#include "foundation/collections/request.h"
#include "foundation/support/ref.h"
#include "foundation/support/static_object.h"

// In a concrete class, makes +alloc give what its front's does.
#define GRAFT_ALLOCATE_AS(front)                  \
  +(instancetype)allocWithZone : (NSZone *)zone { \
    return (id)[front allocWithZone:zone];        \
  }

namespace graft {

// The two objects that +alloc returns for a cluster's fronts. As on macOS, they are of one class.
class Placeholders {
 public:
  constexpr explicit Placeholders(const void *cls) : immutable_{cls}, mutable_{cls} {}

  id get(Mutability mutability) {
    return mutability == Mutability::kMutable ? mutable_.get() : immutable_.get();
  }
  Mutability mutability_of(id placeholder) { return Mutability{placeholder == mutable_.get()}; }

 private:
  StaticObject immutable_;
  StaticObject mutable_;
};

// A capacity is only a hint, so a wild one must not exhaust memory.
inline size_t bounded_capacity(size_t hint) {
  constexpr size_t kLargestHint = 1 << 20;
  return hint < kLargestHint ? hint : kLargestHint;
}

// These make an instance whose `_table` has room for `count` entries, and let `fill` add them. A
// fixed table is in the object's own allocation.

template <typename Concrete, typename Fill>
id make_growable(Class cls, size_t count, Fill fill) {
  auto instance = adopt<Concrete *>(class_createInstance(cls, 0));
  instance.get()->_table.reserve(count);
  fill(instance.get()->_table);
  return instance.detach();
}

template <typename Concrete, typename Fill>
id make_fixed(Class cls, size_t count, bool has_values, Fill fill) {
  size_t extra = HashTable::storage_size(count, has_values);
  auto instance = adopt<Concrete *>(class_createInstance(cls, extra));
  instance.get()->_table.use_storage(object_getIndexedIvars(instance.get()), count);
  fill(instance.get()->_table);
  return instance.detach();
}

// Runs whichever of -initWithCapacity: and -init a subclass of the mutable `front` sets itself up
// in.
inline id init_mutable_subclass(id self, Class front, size_t capacity) {
  SEL selector = @selector(initWithCapacity:);
  bool is_overridden = class_getMethodImplementation(object_getClass(self), selector) !=
                       class_getMethodImplementation(front, selector);
  return is_overridden ? [self initWithCapacity:capacity] : [self init];
}

// The same, and then -addObject: for each of the objects.
inline id init_mutable_subclass(id self, Class front, SEL caller, const id *objects, size_t count) {
  Ref<> collection = adopt(init_mutable_subclass(self, front, count));
  Request(collection.get(), caller).check_objects(objects, count);
  for (size_t i = 0; i < count; ++i) [collection.get() addObject:objects[i]];
  return collection.detach();
}

}  // namespace graft
