// Associated objects give a category's property somewhere to live.
#import "check.h"

@interface NSObject (Label)
@property(nonatomic, copy) NSString *label;
@end
@implementation NSObject (Label)
// The getter's _cmd and the setter's @selector must be one and the same key.
- (NSString *)label {
  return objc_getAssociatedObject(self, _cmd);
}
- (void)setLabel:(NSString *)label {
  objc_setAssociatedObject(self, @selector(label), label, OBJC_ASSOCIATION_COPY_NONATOMIC);
}
@end

static char order[8];

@interface Witness : NSObject
@property(nonatomic) char mark;
@property(nonatomic, strong) Witness *child;
@end
@implementation Witness
- (void)dealloc {
  order[strlen(order)] = _mark;
}
@end

static Witness *witness(char mark) {
  Witness *made = [Witness new];
  made.mark = mark;
  return made;
}

static char first_key, second_key;

int main(void) {
  @autoreleasepool {
    CHECK(OBJC_ASSOCIATION_ASSIGN == 0 && OBJC_ASSOCIATION_RETAIN_NONATOMIC == 1);
    CHECK(OBJC_ASSOCIATION_COPY_NONATOMIC == 3);
    CHECK(OBJC_ASSOCIATION_RETAIN == 01401 && OBJC_ASSOCIATION_COPY == 01403);

    NSObject *one = [NSObject new], *two = [NSObject new];
    NSMutableString *text = [NSMutableString stringWithString:@"blue"];
    one.label = text;
    [text appendString:@"ish"];
    CHECK([one.label isEqualToString:@"blue"]);
    CHECK(two.label == nil);
    CHECK(object_getClass(one) == [NSObject class]);
    one.label = nil;
    CHECK(one.label == nil);

    objc_setAssociatedObject(one, &first_key, text, OBJC_ASSOCIATION_COPY);
    objc_setAssociatedObject(one, &second_key, text, OBJC_ASSOCIATION_RETAIN);
    CHECK(objc_getAssociatedObject(one, &first_key) != text);
    CHECK([objc_getAssociatedObject(one, &first_key) isEqual:text]);
    CHECK(objc_getAssociatedObject(one, &second_key) == text);
    objc_removeAssociatedObjects(one);
    CHECK(!objc_getAssociatedObject(one, &first_key) &&
          !objc_getAssociatedObject(one, &second_key));

    @autoreleasepool {
      objc_setAssociatedObject(one, &first_key, witness('r'), OBJC_ASSOCIATION_RETAIN_NONATOMIC);
      objc_setAssociatedObject(one, &second_key, witness('a'), OBJC_ASSOCIATION_ASSIGN);
    }
    CHECK(same_text(order, "a"));
    objc_setAssociatedObject(one, &first_key, two, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    CHECK(same_text(order, "ar"));

    // An owner dies in this order: -dealloc, its ivars, its associations.
    memset(order, 0, sizeof order);
    @autoreleasepool {
      Witness *owner = witness('1');
      owner.child = witness('2');
      objc_setAssociatedObject(owner, &first_key, witness('3'), OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    }
    CHECK(same_text(order, "123"));

    // Any object can carry associations: a class, a constant string, a small number.
    for (id host in @[ [Witness class], @"constant", @5 ]) {
      objc_setAssociatedObject(host, &first_key, two, OBJC_ASSOCIATION_RETAIN);
      CHECK(objc_getAssociatedObject(host, &first_key) == two);
    }

    id nobody = nil;
    objc_setAssociatedObject(nobody, &first_key, nil, OBJC_ASSOCIATION_RETAIN);
    objc_removeAssociatedObjects(nobody);
    CHECK(objc_getAssociatedObject(nobody, &first_key) == nil);
  }
  return report();
}
