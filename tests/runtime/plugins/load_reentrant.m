// A +load that opens another library.
#include "tests/runtime/support/support.h"

@interface LoadOpener : NSObject
@end
@implementation LoadOpener
+ (void)load {
  note("opening");
  open_plugin("load_base");
  note("opened");
}
@end
