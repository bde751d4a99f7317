// A subclass keeps working, without recompiling, after its superclass gains ivars.
#import "../check.h"
#import "Base.h"

@interface Derived : Base
@property(nonatomic) int count;
@property(nonatomic, strong) NSString *name;
@end
@implementation Derived
@end

int main(int argc, char **argv) {
  @autoreleasepool {
    BOOL expects_grown_library = argc > 1 && same_text(argv[1], "grown");
    CHECK((class_getInstanceSize([Base class]) > 100) == expects_grown_library);

    Derived *derived = [Derived new];
    derived.count = 12;
    derived.name = @"kept";
    [derived scribble];
    CHECK(derived.count == 12 && [derived.name isEqualToString:@"kept"]);
    ptrdiff_t offset = ivar_getOffset(class_getInstanceVariable([Derived class], "_name"));
    CHECK(offset >= (ptrdiff_t)class_getInstanceSize([Base class]) && offset % 8 == 0);
  }
  return report();
}
