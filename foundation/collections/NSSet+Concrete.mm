// The classes that hold sets' objects, and the placeholder that chooses among them.
#include "foundation/collections/cluster.h"
#include "foundation/collections/object_table.h"
#include "foundation/collections/set_cluster.h"

using graft::MemberTable;
using graft::Mutability;
using graft::Request;

GRAFT_DECLARE_CLASS_SYMBOL(__NSPlaceholderSet);
static constinit graft::Placeholders set_placeholders(&graft_class___NSPlaceholderSet);

@interface __NSSetI : NSSet {
 @public
  MemberTable _table;
}
@end

@interface __NSSingleObjectSetI : __NSSetI
@end

@interface __NSSetM : NSMutableSet {
 @public
  MemberTable _table;
}
@end

@interface __NSPlaceholderSet : NSMutableSet
@end

namespace {

template <typename Fill>
id make_set(Mutability mutability, size_t count, Fill fill) {
  if (mutability == Mutability::kMutable) {
    return graft::make_growable<__NSSetM>([__NSSetM class], count, fill);
  }
  Class cls = count == 1 ? [__NSSingleObjectSetI class] : [__NSSetI class];
  return graft::make_fixed<__NSSetI>(cls, count, false, fill);
}

id copy_set(Mutability mutability, const MemberTable &source) {
  return make_set(mutability, source.size(), [&](MemberTable &table) { table.copy_from(source); });
}

}  // namespace

@implementation __NSSetI

GRAFT_ALLOCATE_AS(NSSet)
#include "foundation/collections/set_readers.inc"

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return copy_set(Mutability::kMutable, _table);
}

@end

@implementation __NSSingleObjectSetI
@end

@implementation __NSSetM

GRAFT_ALLOCATE_AS(NSMutableSet)
#include "foundation/collections/set_readers.inc"

- (id)copyWithZone:(NSZone *)zone {
  return copy_set(Mutability::kImmutable, _table);
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return copy_set(Mutability::kMutable, _table);
}

- (void)addObject:(id)object {
  Request(self, _cmd).check_not_nil(object, "object");
  _table.add(object);
}

- (void)removeObject:(id)object {
  Request(self, _cmd).check_not_nil(object, "object");
  _table.remove(object);
}

- (void)addObjectsFromArray:(NSArray *)array {
  _table.add_all(Request(self, _cmd).contents_of(array));
}

- (void)unionSet:(NSSet *)other {
  _table.add_all(Request(self, _cmd).contents_of(other, [NSSet class]));
}

- (void)minusSet:(NSSet *)other {
  _table.remove_all(Request(self, _cmd).contents_of(other, [NSSet class]));
}

- (void)removeAllObjects {
  _table.clear();
}

@end

@implementation __NSPlaceholderSet

- (instancetype)init {
  return [self initWithCapacity:0];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return make_set(set_placeholders.mutability_of(self), graft::bounded_capacity(capacity),
                  [](MemberTable &) {});
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  Request(self, _cmd).check_objects(objects, count);
  return make_set(set_placeholders.mutability_of(self), count,
                  [=](MemberTable &table) { table.add_all({objects, count}); });
}

@end

id graft::set_placeholder(Mutability mutability) { return set_placeholders.get(mutability); }
