// A second class named Host, whose symbol the dynamic linker binds to the first.
#include <objc/NSObject.h>

@interface Host : NSObject
@end
@implementation Host
@end
