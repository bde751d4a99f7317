// The dictionary that an observer receives.
#pragma once

#import <Foundation/NSKeyValueObserving.h>

#include "foundation/support/ref.h"

namespace graft {

// A field that is nil or false has no entry.
struct ChangeReport {
  NSKeyValueChange kind;
  NSIndexSet *indexes;
  id old_value;
  id new_value;
  bool is_prior;
};

Ref<NSDictionary *> make_change_dictionary(const ChangeReport &report);

}  // namespace graft
