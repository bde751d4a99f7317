// Classes are objects: isa leads to the metaclass, superclass up the hierarchy.
#import "check.h"

@protocol Named <NSObject>
- (NSString *)name;
@optional
- (void)rename;
@end

@interface Animal : NSObject <Named>
@end
@implementation Animal
- (NSString *)name {
  return @"animal";
}
@end

@interface Cat : Animal
@end
@implementation Cat
@end

int main(void) {
  @autoreleasepool {
    Cat *cat = [Cat new];
    Class meta = object_getClass([Cat class]), root_meta = object_getClass([NSObject class]);
    CHECK(object_getClass(cat) == [Cat class] && NSClassFromString(@"Cat") == [Cat class]);
    CHECK(class_isMetaClass(meta) && !class_isMetaClass([Cat class]));
    CHECK(meta == objc_getMetaClass("Cat") && same_text(class_getName(meta), "Cat"));
    CHECK(class_getSuperclass(meta) == object_getClass([Animal class]));
    CHECK(object_getClass(meta) == root_meta && object_getClass(root_meta) == root_meta);
    CHECK(class_getSuperclass(root_meta) == [NSObject class]);
    CHECK(class_getSuperclass([NSObject class]) == Nil);

    CHECK([cat isKindOfClass:[Animal class]] && ![cat isMemberOfClass:[Animal class]]);
    CHECK([(id)[NSObject class] isKindOfClass:[NSObject class]]);
    CHECK(![(id)[Cat class] isKindOfClass:[Cat class]]);
    CHECK([cat conformsToProtocol:@protocol(Named)]);
    CHECK(!class_conformsToProtocol([Cat class], @protocol(Named)));
    CHECK(objc_getProtocol("Named") == @protocol(Named));
    CHECK([cat respondsToSelector:@selector(name)] && ![cat respondsToSelector:@selector(rename)]);

    Class tiger = objc_allocateClassPair([Cat class], "Tiger", 0);
    CHECK(class_addIvar(tiger, "stripes", sizeof(int), 2, "i"));
    CHECK(class_addMethod(tiger, @selector(name), imp_implementationWithBlock(^(id me) {
                            return @"tiger";
                          }),
                          "@@:"));
    objc_registerClassPair(tiger);
    CHECK(objc_allocateClassPair([Cat class], "Tiger", 0) == Nil);
    CHECK(ivar_getOffset(class_getInstanceVariable(tiger, "stripes")) == 8);
    CHECK([[(Cat *)[tiger new] name] isEqualToString:@"tiger"]);

    Class shadow = objc_allocateClassPair([Cat class], "Shadow", 0);
    objc_registerClassPair(shadow);
    CHECK(object_setClass(cat, shadow) == [Cat class] && [cat class] == shadow);
    object_setClass(cat, [Cat class]);
    objc_disposeClassPair(shadow);
    CHECK(objc_getClass("Shadow") == Nil);
  }
  return report();
}
