// The dictionary that an observer receives.
#pragma once

#import <Foundation/NSKeyValueObserving.h>

#include "foundation/support/ref.h"

namespace graft {

// A field that is nil or false has no entry.
struct ChangeReport {
  NSKeyValueChange kind = NSKeyValueChangeSetting;
  Ref<NSIndexSet *> indexes;
  Ref<id> old_value;
  Ref<id> new_value;
  bool is_prior = false;
};

Ref<NSDictionary *> make_change_dictionary(ChangeReport &&report);

}  // namespace graft
