// A category that competes with first_category.m.
#include "tests/runtime/support/support.h"

@implementation Host (Second)
- (long)origin {
  return 2;
}
@end
