// A +load that autoreleases, and that waits for another thread's use of the runtime.
#include "tests/runtime/support/support.h"

@interface LoadWaiter : NSObject
@end
@implementation LoadWaiter
+ (void)load {
  [new_tracked("pooled") autorelease];
  on_thread(^{
    Class cls = make_subclass([Host class], "MadeDuringLoad");
    add_method_returning(cls, @selector(added), 5);
    note("added=%ld", [NEW(cls) added]);
  });
}
@end
