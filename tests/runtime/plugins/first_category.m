// Categories that arrive after the classes they extend are in use.
#include "tests/runtime/support/support.h"

@protocol FromPlugin
@end

@interface Host (First) <FromPlugin>
@property(readonly) long added;
@property(class, readonly) long addedToClass;
@end

@implementation Host (First)
+ (void)load {
  note("origin=%ld", [Host origin]);
}
- (long)origin {
  return 1;
}
+ (long)origin {
  return 1;
}
- (long)added {
  return 11;
}
+ (long)addedToClass {
  return 12;
}
@end

@implementation NSObject (First)
- (long)addedToRoot {
  return 13;
}
@end
