// The classes that hold dictionaries' entries, and the placeholder that chooses among them.
#include <algorithm>

#include "foundation/collections/cluster.h"
#include "foundation/collections/dictionary_cluster.h"
#include "foundation/collections/enumeration.h"
#include "foundation/collections/object_table.h"

using graft::EntryTable;
using graft::Mutability;
using graft::Request;

GRAFT_DECLARE_CLASS_SYMBOL(__NSDictionary0);
static graft::StaticObject empty_dictionary{&graft_class___NSDictionary0};
GRAFT_DECLARE_CLASS_SYMBOL(__NSPlaceholderDictionary);
static constinit graft::Placeholders dictionary_placeholders(
    &graft_class___NSPlaceholderDictionary);

// What clang loads for @{}.
OBJC_EXPORT const void *const __NSDictionary0__ = &empty_dictionary;

@interface __NSDictionary0 : NSDictionary
@end

@interface __NSDictionaryI : NSDictionary {
 @public
  EntryTable _table;
}
@end

@interface __NSSingleEntryDictionaryI : __NSDictionaryI
@end

@interface __NSDictionaryM : NSMutableDictionary {
 @public
  EntryTable _table;
}
@end

@interface __NSPlaceholderDictionary : NSMutableDictionary
@end

namespace {

// A new dictionary, whose table `fill` gives up to `count` entries.
template <typename Fill>
id make_dictionary(Mutability mutability, size_t count, Fill fill) {
  if (mutability == Mutability::kMutable) {
    return graft::make_growable<__NSDictionaryM>([__NSDictionaryM class], count, fill);
  }
  if (count == 0) return empty_dictionary.get();
  Class cls = count == 1 ? [__NSSingleEntryDictionaryI class] : [__NSDictionaryI class];
  return graft::make_fixed<__NSDictionaryI>(cls, count, true, fill);
}

id copy_dictionary(Mutability mutability, const EntryTable &source) {
  return make_dictionary(mutability, source.size(),
                         [&](EntryTable &table) { table.copy_from(source); });
}

}  // namespace

@implementation __NSDictionary0

GRAFT_ALLOCATE_AS(NSDictionary)

- (NSUInteger)count {
  return 0;
}

- (id)objectForKey:(id)key {
  return nil;
}

- (NSEnumerator *)keyEnumerator {
  return [NSArray array].objectEnumerator;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

@end

@implementation __NSDictionaryI

GRAFT_ALLOCATE_AS(NSDictionary)
#include "foundation/collections/dictionary_readers.inc"

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

@implementation __NSSingleEntryDictionaryI
@end

@implementation __NSDictionaryM

GRAFT_ALLOCATE_AS(NSMutableDictionary)
#include "foundation/collections/dictionary_readers.inc"

- (id)copyWithZone:(NSZone *)zone {
  return copy_dictionary(Mutability::kImmutable, _table);
}

- (void)setObject:(id)object forKey:(id<NSCopying>)key {
  Request(self, _cmd).check_not_nil(key, "key");
  if (!object) Request(self, _cmd).refuse("object cannot be nil (key: %@)", key);
  _table.set(key, object, EntryTable::IfPresent::kReplace);
}

- (void)removeObjectForKey:(id)key {
  Request(self, _cmd).check_not_nil(key, "key");
  _table.remove(key);
}

- (void)removeAllObjects {
  _table.clear();
}

@end

@implementation __NSPlaceholderDictionary

- (instancetype)init {
  return [self initWithCapacity:0];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  if (self == dictionary_placeholders.get(Mutability::kImmutable)) return empty_dictionary.get();
  return make_dictionary(Mutability::kMutable, graft::bounded_capacity(capacity),
                         [](EntryTable &) {});
}

// As on macOS, of equal keys an immutable dictionary keeps the first one's object.
- (instancetype)initWithObjects:(const id[])objects
                        forKeys:(const id<NSCopying>[])keys
                          count:(NSUInteger)count {
  Request(self, _cmd).check_objects(objects, count);
  Request(self, _cmd).check_objects(keys, count);
  bool isMutable = self == dictionary_placeholders.get(Mutability::kMutable);
  auto ifPresent = isMutable ? EntryTable::IfPresent::kReplace : EntryTable::IfPresent::kKeep;
  return make_dictionary(Mutability{isMutable}, count, [=](EntryTable &table) {
    for (size_t i = 0; i < count; ++i) table.set(keys[i], objects[i], ifPresent);
  });
}

@end

namespace graft {

id dictionary_placeholder(Mutability mutability) { return dictionary_placeholders.get(mutability); }

id adopt_dictionary(const id *keys, const id *values, size_t count, Mutability mutability,
                    size_t stride) {
  return make_dictionary(mutability, count, [=](EntryTable &table) {
    for (size_t i = 0; i < count * stride; i += stride) {
      table.adopt_entry(adopt(keys[i]), adopt(values[i]), EntryTable::IfPresent::kReplace);
    }
  });
}

}  // namespace graft
