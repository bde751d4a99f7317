// A second class named Host, whose symbol stays inside this library.
#include <objc/NSObject.h>

__attribute__((visibility("hidden")))
@interface Host : NSObject
@end
@implementation Host
+ (long)origin {
  return 3;
}
@end

long origin_of_own_host(void) { return [Host origin]; }
