// Another image's use of a selector and a protocol name that the tests use too.
#include "tests/runtime/support/support.h"

@protocol Contested
- (void)fromPlugin;
@end

@interface PluginAdopter : NSObject <Contested>
@end
@implementation PluginAdopter
- (void)fromPlugin {
}
+ (long)selectorInPlugin {
  return (long)sel_getName(@selector(sharedBetweenImages));
}
+ (long)protocolInPlugin {
  return (long)@protocol(Contested);
}
@end
