// What a change does to a key's value.
#include "foundation/observing/mutation.h"

#import <Foundation/NSNull.h>

#include "foundation/key_value/to_many.h"
#include "foundation/support/raise.h"

namespace graft {

Mutation Mutation::at_indexes(NSKeyValueChange kind, NSIndexSet *indexes) {
  if (kind == NSKeyValueChangeSetting) return {};
  if (kind < NSKeyValueChangeSetting || kind > NSKeyValueChangeReplacement || !indexes) {
    raise_invalid_argument("A to-many change needs an NSKeyValueChange and a set of indexes.");
  }
  return {.kind = kind, .indexes = adopt<NSIndexSet *>([indexes copy])};
}

Mutation Mutation::of_set(NSKeyValueSetMutationKind kind, NSSet *members) {
  auto reported_as = [&](NSKeyValueChange change) -> Mutation {
    return {change, {}, kind, Ref(members)};
  };
  switch (kind) {
    case NSKeyValueUnionSetMutation:
      return reported_as(NSKeyValueChangeInsertion);
    case NSKeyValueMinusSetMutation:
    case NSKeyValueIntersectSetMutation:
      return reported_as(NSKeyValueChangeRemoval);
    case NSKeyValueSetSetMutation:
      return reported_as(NSKeyValueChangeReplacement);
  }
  raise_invalid_argument("%lu is not an NSKeyValueSetMutationKind.", static_cast<NSUInteger>(kind));
}

id Mutation::find_removed_part(id value) const {
  if (set_kind == NSKeyValueMinusSetMutation) return members_also_in(members.get(), value);
  return set_kind ? members_not_in(value, members.get()) : added_part(value);
}

id Mutation::find_added_part(id value) const {
  if (set_kind) return members_not_in(members.get(), value);
  if (!value) return NSNull.null;
  return indexes ? [value objectsAtIndexes:indexes.get()] : value;
}

}  // namespace graft
