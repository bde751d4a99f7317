// A library that load_order.m links, and that load_reentrant.m opens.
#include "tests/runtime/support/support.h"

@interface LoadBase : NSObject
@end
@implementation LoadBase
+ (void)load {
  note("base");
}
@end

__attribute__((constructor)) static void construct(void) { note("base-constructor"); }
