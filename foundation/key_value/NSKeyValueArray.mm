// The array, ordered set and set that read through an object's to-many accessors.
#include "foundation/key_value/collection_proxies.h"
#include "foundation/key_value/key_cache.h"
#include "foundation/key_value/send.h"
#include "foundation/support/raise.h"

namespace graft {
namespace {

struct ToManySource {
  Ref<id> owner;
  ToManyReaders readers;

  NSUInteger count() const { return send_selector<NSUInteger>(owner.get(), readers.count); }

  id object_at(NSUInteger index) const {
    NSUInteger limit = count();
    if (index >= limit)
      raise_range("Index %lu is beyond the collection's %lu objects.", index, limit);
    if (readers.object_at_index)
      return send_selector<id>(owner.get(), readers.object_at_index, index);
    NSIndexSet *indexes = [NSIndexSet indexSetWithIndex:index];
    return send_selector<NSArray *>(owner.get(), readers.objects_at_indexes, indexes).firstObject;
  }
};

}  // namespace
}  // namespace graft

@interface NSKeyValueArray : NSArray {
 @package
  graft::ToManySource _source;
}
@end

@implementation NSKeyValueArray

- (NSUInteger)count {
  return _source.count();
}

- (id)objectAtIndex:(NSUInteger)index {
  return _source.object_at(index);
}

@end

@interface NSKeyValueOrderedSet : NSOrderedSet {
 @package
  graft::ToManySource _source;
}
@end

@implementation NSKeyValueOrderedSet

- (NSUInteger)count {
  return _source.count();
}

- (id)objectAtIndex:(NSUInteger)index {
  return _source.object_at(index);
}

- (NSUInteger)indexOfObject:(id)object {
  return graft::send_selector<NSUInteger>(_source.owner.get(), _source.readers.index_of_object,
                                          object);
}

@end

@interface NSKeyValueSet : NSSet {
 @package
  graft::ToManySource _source;
}
@end

@implementation NSKeyValueSet

- (NSUInteger)count {
  return _source.count();
}

- (id)member:(id)object {
  return graft::send_selector<id>(_source.owner.get(), _source.readers.member, object);
}

- (NSEnumerator *)objectEnumerator {
  return graft::send_selector<id>(_source.owner.get(), _source.readers.enumerator);
}

@end

id graft::make_reading_proxy(id owner, NSString *key) {
  ToManyReaders readers = KeyCache<ToManyReaders>::look_up(class_of_receiver(owner), key);
  auto attach = [&](auto *proxy) {
    proxy->_source = {Ref(owner), readers};
    return autoreleased<id>(proxy);
  };
  if (readers.shape() == ToManyShape::kArray) return attach([NSKeyValueArray new]);
  if (readers.shape() == ToManyShape::kSet) return attach([NSKeyValueSet new]);
  return attach([NSKeyValueOrderedSet new]);
}
