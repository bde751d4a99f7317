// Categories attach at run time: the last one compiled wins, and what it hides stays in the class.
#import "check.h"

@protocol Audible
@end

@interface Bell : NSObject
- (int)tone;
+ (int)makers;
@end

@interface Bell ()
@property(nonatomic) int secret;
@end

@implementation Bell
- (int)tone {
  return 1;
}
+ (int)makers {
  return 1;
}
@end

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@interface Bell (Early) <Audible>
@property(nonatomic) int volume;
@end
@implementation Bell (Early)
@dynamic volume;
- (int)tone {
  return 2;
}
+ (int)makers {
  return 2;
}
@end

@interface Bell (Late)
@end
@implementation Bell (Late)
- (int)tone {
  return 3;
}
@end

@interface NSString (Shout)
- (NSString *)shouted;
@end
@implementation NSString (Shout)
- (NSString *)shouted {
  return [[self uppercaseString] stringByAppendingString:@"!"];
}
@end

@interface NSObject (Everywhere)
- (int)everywhere;
@end
@implementation NSObject (Everywhere)
- (int)everywhere {
  return 7;
}
@end

int main(void) {
  @autoreleasepool {
    Bell *bell = [Bell new];
    CHECK([bell tone] == 3);
    CHECK([Bell makers] == 2);
    CHECK([bell conformsToProtocol:@protocol(Audible)]);

    unsigned count;
    Method *methods = class_copyMethodList([Bell class], &count);
    int tones = 0;
    for (unsigned i = 0; i < count; i++) {
      if (method_getName(methods[i]) != @selector(tone)) continue;
      tones = tones * 10 +
              ((int (*)(id, SEL))method_getImplementation(methods[i]))(bell, @selector(tone));
    }
    free(methods);
    CHECK(tones == 321);

    // A category's property has no storage and no accessors; an extension's has both.
    CHECK(class_getProperty([Bell class], "volume") != NULL);
    CHECK(class_getInstanceVariable([Bell class], "_volume") == NULL);
    CHECK(![bell respondsToSelector:@selector(setVolume:)]);
    CHECK(class_getInstanceVariable([Bell class], "_secret") != NULL);
    CHECK(!class_addIvar([Bell class], "late", sizeof(int), 2, "i"));

    CHECK([[@"ring" shouted] isEqualToString:@"RING!"]);
    CHECK([[[NSMutableString stringWithString:@"ding"] shouted] isEqualToString:@"DING!"]);
    CHECK([@1 everywhere] == 7);
    CHECK([(id)[Bell class] everywhere] == 7);
    CHECK([(id) ^ {} everywhere] == 7);
  }
  return report();
}
