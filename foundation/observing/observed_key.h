// What it takes to observe one key of one class.
#pragma once

#import <Foundation/NSArray.h>

#include "foundation/key_value/key.h"

namespace graft {

struct ObservedKey {
  // The subclass whose accessors announce this key, or Nil if the object keeps its class.
  Class notifying = Nil;
  bool is_automatic = true;
  // Nil if the key depends on no others.
  Ref<NSArray *> affecting_paths;

  static ObservedKey of(id object, NSString *key);

  // Makes the subclass and its accessors if they are not there yet.
  static ObservedKey search(Class cls, NSString *key);
};

}  // namespace graft
