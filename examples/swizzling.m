// Swizzling a method that a class only inherits, without changing its superclass.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Door : NSObject
- (void)open;
@end

@implementation Door
- (void)open {
  printf("%s opens\n", class_getName([self class]));
}
@end

@interface ShopDoor : Door
@end

@implementation ShopDoor
@end

static void swizzle(Class cls, SEL original, SEL replacement) {
  // Give the class a method of its own first. Otherwise the exchange would edit the superclass's.
  Method inherited = class_getInstanceMethod(cls, original);
  class_addMethod(cls, original, method_getImplementation(inherited),
                  method_getTypeEncoding(inherited));
  method_exchangeImplementations(class_getInstanceMethod(cls, original),
                                 class_getInstanceMethod(cls, replacement));
}

@implementation ShopDoor (Bell)

// +load runs once, before main() and before any other thread can send -open.
+ (void)load {
  swizzle(self, @selector(open), @selector(bell_open));
}

- (void)bell_open {
  puts("a bell rings");
  [self bell_open];  // After the exchange, this name leads to the original.
}

@end

int main(void) {
  @autoreleasepool {
    [[ShopDoor new] open];
    [[Door new] open];
  }
}
