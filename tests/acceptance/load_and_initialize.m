// +load is called directly at start-up; +initialize is sent before a class's first message.
#import "check.h"

static char events[256];
static void note(const char *event) { strcat(strcat(events, event), " "); }

@interface Parent : NSObject
@end
@interface Child : Parent
@end
@interface Quiet : Parent
@end

@implementation Child (First)
+ (void)load {
  note("Child(First)");
}
@end

@implementation Child
+ (void)load {
  note("Child");
}
+ (void)initialize {
  note("hidden");
}
@end

@implementation Parent
+ (void)load {
  note("Parent");
}
+ (void)initialize {
  note(class_getName(self));
}
@end

@implementation Quiet
@end

@implementation Parent (Second)
+ (void)load {
  note("Parent(Second)");
}
@end

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"
@implementation Child (Third)
+ (void)initialize {
  note("Child(Third)");
}
@end

__attribute__((constructor)) static void construct(void) { note("constructor"); }

int main(void) {
  CHECK(same_text(events, "Parent Child Child(First) Parent(Second) constructor "));

  events[0] = 0;
  [Child class];
  [Child class];
  CHECK(same_text(events, "Parent Child(Third) "));

  // A class without its own +initialize runs the inherited one, as itself.
  events[0] = 0;
  [Quiet class];
  CHECK(same_text(events, "Quiet "));
  return report();
}
