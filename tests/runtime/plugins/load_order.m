// Classes and categories with +load, defined in the reverse of the order they must load in.
#include "tests/runtime/support/support.h"

@interface LoadBase : NSObject
@end
@interface LoadParent : LoadBase
@end
@interface LoadChild : LoadParent
@end
@interface LoadSilent : LoadChild
@end

__attribute__((constructor)) static void construct(void) { note("constructor"); }

@implementation LoadParent (Early)
+ (void)load {
  note("parent(Early)");
}
@end

@implementation LoadParent (Late)
+ (void)load {
  note("parent(Late)");
}
@end

@implementation LoadSilent
@end

@implementation LoadChild
+ (void)load {
  note("child");
}
@end

@implementation LoadParent
+ (void)load {
  note("parent");
}
+ (void)initialize {
  note("initialize");
}
@end
