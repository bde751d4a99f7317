// A to-many property of one object.
#include "foundation/key_value/to_many.h"

#import <Foundation/NSKeyValueCoding.h>

#include "foundation/key_value/accessors.h"
#include "foundation/key_value/boxing.h"
#include "foundation/key_value/send.h"
#include "foundation/observing/announce.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"

namespace graft {
namespace {

Class mutable_class_for(ToManyShape shape) {
  if (shape == ToManyShape::kArray) return [NSMutableArray class];
  if (shape == ToManyShape::kSet) return [NSMutableSet class];
  return [NSMutableOrderedSet class];
}

NSSet *members_whose_presence_is(bool wanted, NSSet *set, NSSet *other) {
  NSMutableSet *members = [NSMutableSet set];
  for (id member in set) {
    if (([other member:member] != nil) == wanted) [members addObject:member];
  }
  return members;
}

void check_one_object_for_each_index(NSArray *objects, NSIndexSet *indexes) {
  if (objects.count == indexes.count) return;
  raise_invalid_argument("The count of objects (%lu) differs from the count of indexes (%lu).",
                         objects.count, indexes.count);
}

}  // namespace

NSSet *members_also_in(NSSet *set, NSSet *other) {
  return members_whose_presence_is(true, set, other);
}

NSSet *members_not_in(NSSet *set, NSSet *other) {
  return members_whose_presence_is(false, set, other);
}

ToManyReaders::ToManyReaders(const MemberSearch &search) : count(search.selector("countOf%K")) {
  if (!count) return;
  object_at_index = search.selector("objectIn%KAtIndex:");
  objects_at_indexes = search.selector("%kAtIndexes:");
  index_of_object = search.selector("indexIn%KOfObject:");
  enumerator = search.selector("enumeratorOf%K");
  member = search.selector("memberOf%K:");
}

ToManyShape ToManyReaders::shape() const {
  if (object_at_index || objects_at_indexes) {
    return index_of_object ? ToManyShape::kOrderedSet : ToManyShape::kArray;
  }
  return enumerator && member ? ToManyShape::kSet : ToManyShape::kNone;
}

ToManyReaders ToManyReaders::search(Class cls, NSString *key) {
  return ToManyReaders(MemberSearch(cls, utf8_of(key)));
}

ToManyWriters::ToManyWriters(const MemberSearch &search)
    : insert_one(search.selector("insertObject:in%KAtIndex:")),
      insert_many(search.selector("insert%K:atIndexes:")),
      remove_one(search.selector("removeObjectFrom%KAtIndex:")),
      remove_many(search.selector("remove%KAtIndexes:")),
      replace_one(search.selector("replaceObjectIn%KAtIndex:withObject:")),
      replace_many(search.selector("replace%KAtIndexes:with%K:")),
      add_member(search.selector("add%KObject:")),
      add_members(search.selector("add%K:")),
      remove_member(search.selector("remove%KObject:")),
      remove_members(search.selector("remove%K:")),
      intersect(search.selector("intersect%K:")),
      variable(find_setter_method(search) ? nullptr : search.variable(is_object_type)) {}

ToManyWriters ToManyWriters::search(Class cls, NSString *key) {
  return ToManyWriters(MemberSearch(cls, utf8_of(key)));
}

ToManyProperty::ToManyProperty(id owner, NSString *key, ToManyShape shape)
    : owner_(owner), shape_(shape) {
  if (!key) raise_invalid_argument("Cannot make a mutable collection for a nil key.");
  key_ = canonical_key(key);
  writers_ = KeyCache<ToManyWriters>::look_up(class_of_receiver(owner), key_.get());
  bool has_accessors =
      shape == ToManyShape::kSet ? writers_.can_edit_members() : writers_.can_edit_by_index();
  if (has_accessors) {
    writers_.variable = nullptr;
    return;
  }
  Ivar variable = allows_direct_access(owner) ? writers_.variable : nullptr;
  writers_ = {};
  writers_.variable = variable;
}

id ToManyProperty::contents() const {
  if (writers_.variable) return object_getIvar(owner_.get(), writers_.variable);
  return [owner_.get() valueForKey:key_.get()];
}

// A variable's own collection if that is mutable, and otherwise a copy.
Ref<id> ToManyProperty::mutable_contents() const {
  Class mutable_class = mutable_class_for(shape_);
  id current = contents();
  if (writers_.variable && [current isKindOfClass:mutable_class]) return Ref(current);
  return adopt<id>(current ? [current mutableCopy] : [mutable_class new]);
}

template <typename WithAccessors, typename InCollection>
void ToManyProperty::edit(const Mutation &mutation, WithAccessors with_accessors,
                          InCollection in_collection) const {
  auto apply = [&] {
    if (writers_.can_edit_by_index() || writers_.can_edit_members()) return with_accessors();
    Ref<id> collection = mutable_contents();
    in_collection(collection.get());
    if (writers_.variable) {
      object_setIvarWithStrongDefault(owner_.get(), writers_.variable, collection.get());
    } else {
      [owner_.get() setValue:collection.get() forKey:key_.get()];
    }
  };
  if (!is_announced_automatically(owner_.get(), key_.get())) return apply();
  announce_enclosing(owner_.get(), key_.get(), mutation, apply);
}

void ToManyProperty::check_indexes(NSIndexSet *indexes, NSUInteger added_count) const {
  NSUInteger count = [contents() count];
  if (indexes.lastIndex < count + added_count) return;
  raise_range("Index %lu is beyond the %lu objects of the key %@.", indexes.lastIndex, count,
              key_.get());
}

void ToManyProperty::insert(NSArray *objects, NSIndexSet *indexes) const {
  check_one_object_for_each_index(objects, indexes);
  if (indexes.count == 0) return;
  check_indexes(indexes, indexes.count);
  edit(
      Mutation::at_indexes(NSKeyValueChangeInsertion, indexes),
      [&] { send_insertions(objects, indexes); },
      [&](NSMutableArray *collection) { [collection insertObjects:objects atIndexes:indexes]; });
}

void ToManyProperty::remove(NSIndexSet *indexes) const {
  if (indexes.count == 0) return;
  check_indexes(indexes, 0);
  edit(
      Mutation::at_indexes(NSKeyValueChangeRemoval, indexes), [&] { send_removals(indexes); },
      [&](NSMutableArray *collection) { [collection removeObjectsAtIndexes:indexes]; });
}

void ToManyProperty::replace(NSIndexSet *indexes, NSArray *objects) const {
  check_one_object_for_each_index(objects, indexes);
  if (indexes.count == 0) return;
  check_indexes(indexes, 0);
  edit(
      Mutation::at_indexes(NSKeyValueChangeReplacement, indexes),
      [&] { send_replacements(indexes, objects); },
      [&](NSMutableArray *collection) {
        [collection replaceObjectsAtIndexes:indexes withObjects:objects];
      });
}

void ToManyProperty::mutate_set(NSKeyValueSetMutationKind kind, NSSet *objects) const {
  // The argument may be the very collection that is about to change.
  NSSet *members = [NSSet setWithArray:objects.allObjects];
  edit(
      Mutation::of_set(kind, members), [&] { send_set_mutation(kind, members); },
      [&](NSMutableSet *collection) {
        if (kind == NSKeyValueUnionSetMutation) [collection unionSet:members];
        if (kind == NSKeyValueMinusSetMutation) [collection minusSet:members];
        if (kind == NSKeyValueIntersectSetMutation) [collection intersectSet:members];
        if (kind == NSKeyValueSetSetMutation) [collection setSet:members];
      });
}

void ToManyProperty::send_insertions(NSArray *objects, NSIndexSet *indexes) const {
  if (writers_.insert_many && (objects.count > 1 || !writers_.insert_one)) {
    return send_selector(owner_.get(), writers_.insert_many, objects, indexes);
  }
  NSUInteger index = indexes.firstIndex;
  for (id object in objects) {
    send_selector(owner_.get(), writers_.insert_one, object, index);
    index = [indexes indexGreaterThanIndex:index];
  }
}

void ToManyProperty::send_removals(NSIndexSet *indexes) const {
  if (writers_.remove_many && (indexes.count > 1 || !writers_.remove_one)) {
    return send_selector(owner_.get(), writers_.remove_many, indexes);
  }
  for (NSUInteger index = indexes.lastIndex; index != NSNotFound;
       index = [indexes indexLessThanIndex:index]) {
    send_selector(owner_.get(), writers_.remove_one, index);
  }
}

void ToManyProperty::send_replacements(NSIndexSet *indexes, NSArray *objects) const {
  if (writers_.replace_many && (objects.count > 1 || !writers_.replace_one)) {
    return send_selector(owner_.get(), writers_.replace_many, indexes, objects);
  }
  if (!writers_.replace_one) {
    send_removals(indexes);
    return send_insertions(objects, indexes);
  }
  NSUInteger index = indexes.firstIndex;
  for (id object in objects) {
    send_selector(owner_.get(), writers_.replace_one, index, object);
    index = [indexes indexGreaterThanIndex:index];
  }
}

void ToManyProperty::send_members(SEL for_one, SEL for_many, NSSet *objects) const {
  if (for_many && (objects.count > 1 || !for_one))
    return send_selector(owner_.get(), for_many, objects);
  for (id object in objects) send_selector(owner_.get(), for_one, object);
}

void ToManyProperty::send_set_mutation(NSKeyValueSetMutationKind kind, NSSet *objects) const {
  if (kind == NSKeyValueIntersectSetMutation && writers_.intersect) {
    return send_selector(owner_.get(), writers_.intersect, objects);
  }
  if (kind != NSKeyValueUnionSetMutation) {
    NSSet *removed =
        kind == NSKeyValueMinusSetMutation ? objects : members_not_in(contents(), objects);
    send_members(writers_.remove_member, writers_.remove_members, removed);
  }
  if (kind == NSKeyValueUnionSetMutation || kind == NSKeyValueSetSetMutation) {
    send_members(writers_.add_member, writers_.add_members, objects);
  }
}

}  // namespace graft
