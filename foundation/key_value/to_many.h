// A to-many property of one object, reached through whichever accessors its class has.
#pragma once

#import <Foundation/NSIndexSet.h>
#import <Foundation/NSKeyValueObserving.h>

#include "foundation/key_value/member_search.h"
#include "foundation/support/ref.h"

namespace graft {

struct Mutation;

enum class ToManyShape { kNone, kArray, kOrderedSet, kSet };

// In both structs a selector is null if the class lacks the method.

struct ToManyReaders {
  SEL count = nullptr;
  SEL object_at_index = nullptr;
  SEL objects_at_indexes = nullptr;
  SEL index_of_object = nullptr;
  SEL enumerator = nullptr;
  SEL member = nullptr;

  ToManyReaders() = default;
  explicit ToManyReaders(const MemberSearch &search);

  // The collection that these methods are enough to imitate.
  ToManyShape shape() const;

  static ToManyReaders search(Class cls, NSString *key);
};

struct ToManyWriters {
  SEL insert_one = nullptr;
  SEL insert_many = nullptr;
  SEL remove_one = nullptr;
  SEL remove_many = nullptr;
  SEL replace_one = nullptr;
  SEL replace_many = nullptr;

  SEL add_member = nullptr;
  SEL add_members = nullptr;
  SEL remove_member = nullptr;
  SEL remove_members = nullptr;
  SEL intersect = nullptr;

  // The variable that holds the collection, if there is no setter to use instead.
  Ivar variable = nullptr;

  ToManyWriters() = default;
  explicit ToManyWriters(const MemberSearch &search);

  bool can_edit_by_index() const {
    return (insert_one || insert_many) && (remove_one || remove_many);
  }
  bool can_edit_members() const {
    return (add_member || add_members) && (remove_member || remove_members);
  }

  static ToManyWriters search(Class cls, NSString *key);
};

// Each edit is checked before anything changes, and observers hear of it once.
class ToManyProperty {
 public:
  ToManyProperty() = default;
  ToManyProperty(id owner, NSString *key, ToManyShape shape);

  // The collection as it is now. Nil counts as empty.
  id contents() const;

  void insert(NSArray *objects, NSIndexSet *indexes) const;
  void remove(NSIndexSet *indexes) const;
  void replace(NSIndexSet *indexes, NSArray *objects) const;
  void mutate_set(NSKeyValueSetMutationKind kind, NSSet *objects) const;

 private:
  template <typename WithAccessors, typename InCollection>
  void edit(const Mutation &mutation, WithAccessors with_accessors,
            InCollection in_collection) const;

  Ref<id> mutable_contents() const;
  void check_indexes(NSIndexSet *indexes, NSUInteger added_count) const;
  void send_insertions(NSArray *objects, NSIndexSet *indexes) const;
  void send_removals(NSIndexSet *indexes) const;
  void send_replacements(NSIndexSet *indexes, NSArray *objects) const;
  void send_members(SEL for_one, SEL for_many, NSSet *objects) const;
  void send_set_mutation(NSKeyValueSetMutationKind kind, NSSet *objects) const;

  Ref<id> owner_;
  Ref<NSString *> key_;
  ToManyShape shape_ = ToManyShape::kNone;
  ToManyWriters writers_;
};

// The members of `set`, which may be nil, that are in `other` or are not.
NSSet *members_also_in(NSSet *set, NSSet *other);
NSSet *members_not_in(NSSet *set, NSSet *other);

}  // namespace graft
