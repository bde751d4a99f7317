// A category that overrides methods the runtime has shortcuts for.
#include "tests/runtime/support/support.h"

@implementation Host (Overriding)
+ (instancetype)allocWithZone:(struct _NSZone *)zone {
  note("allocWithZone:");
  return [super allocWithZone:zone];
}
- (instancetype)retain {
  note("retain");
  return [super retain];
}
- (instancetype)self {
  note("self");
  return self;
}
@end
