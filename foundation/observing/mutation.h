// What a change does to a key's value, and what observers are told that it removed and added.
#pragma once

#import <Foundation/NSIndexSet.h>
#import <Foundation/NSKeyValueObserving.h>

#include <optional>

#include "foundation/support/ref.h"

namespace graft {

struct Mutation {
  NSKeyValueChange kind = NSKeyValueChangeSetting;
  // For a change to an array or an ordered set.
  Ref<NSIndexSet *> indexes;
  // For a change to a set.
  std::optional<NSKeyValueSetMutationKind> set_kind{};
  Ref<NSSet *> members{};

  static Mutation at_indexes(NSKeyValueChange kind, NSIndexSet *indexes);
  static Mutation of_set(NSKeyValueSetMutationKind kind, NSSet *members);

  bool removes() const { return kind != NSKeyValueChangeInsertion; }
  bool adds() const { return kind != NSKeyValueChangeRemoval; }

  // The part of `value` that is about to go, or has just come. Neither is nil.
  id removed_part(id value) const { return is_whole(value) ? value : find_removed_part(value); }
  id added_part(id value) const { return is_whole(value) ? value : find_added_part(value); }

  // What a set gains can be told only beforehand, from the value that it has then.
  bool adds_part_known_early() const { return set_kind.has_value(); }

 private:
  bool is_whole(id value) const { return kind == NSKeyValueChangeSetting && value; }
  id find_removed_part(id value) const;
  id find_added_part(id value) const;
};

// The whole value is replaced.
[[clang::no_destroy]] inline constinit const Mutation kSetting;

}  // namespace graft
