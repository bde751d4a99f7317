// Exchanging implementations takes effect at once, for every instance, cached or not.
#import "check.h"

@interface Greeter : NSObject
- (NSString *)greet;
@end
@implementation Greeter
- (NSString *)greet {
  return @"hi";
}
@end

@interface Crier : Greeter
@end
@implementation Crier
@end

@interface Crier (Loud)
@end
@implementation Crier (Loud)
// Crier only inherits -greet, so add it first: exchanging directly would change Greeter too.
+ (void)load {
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    Method plain = class_getInstanceMethod(self, @selector(greet));
    Method loud = class_getInstanceMethod(self, @selector(loudGreet));
    if (class_addMethod(self, @selector(greet), method_getImplementation(loud),
                        method_getTypeEncoding(loud)))
      class_replaceMethod(self, @selector(loudGreet), method_getImplementation(plain),
                          method_getTypeEncoding(plain));
    else
      method_exchangeImplementations(plain, loud);
  });
}
- (NSString *)loudGreet {
  return [[self loudGreet] uppercaseString];
}
@end

@interface Dial : NSObject
@end
@implementation Dial
- (int)left {
  return 1;
}
- (int)right {
  return 2;
}
+ (int)model {
  return 10;
}
@end

@interface SmallDial : Dial
@end
@implementation SmallDial
@end

int main(void) {
  @autoreleasepool {
    CHECK([[[Crier new] greet] isEqualToString:@"HI"]);
    CHECK([[[Greeter new] greet] isEqualToString:@"hi"]);

    Dial *dial = [SmallDial new];
    CHECK([dial left] == 1 && [dial right] == 2 && [SmallDial model] == 10);
    method_exchangeImplementations(class_getInstanceMethod([Dial class], @selector(left)),
                                   class_getInstanceMethod([Dial class], @selector(right)));
    CHECK([dial left] == 2 && [dial right] == 1);

    method_setImplementation(class_getClassMethod([Dial class], @selector(model)),
                             imp_implementationWithBlock(^(Class cls) {
                               return 11;
                             }));
    CHECK([SmallDial model] == 11);

    CHECK(class_addMethod([SmallDial class], @selector(left), imp_implementationWithBlock(^(id me) {
                            return 5;
                          }),
                          "i@:"));
    CHECK([dial left] == 5 && [[Dial new] left] == 2);
  }
  return report();
}
