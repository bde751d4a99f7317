// Comparing objects that may be nil.
#pragma once

#import <objc/NSObject.h>

namespace graft {

inline bool both_nil_or_equal(id first, id second) {
  return first == second || [first isEqual:second];
}

}  // namespace graft
