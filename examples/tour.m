// A short tour of the runtime. Run it with: scripts/run examples/tour.m
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Tree : NSObject
- (NSString *)summerLeaves;
- (NSString *)autumnLeaves;
@end

// Declared, and implemented nowhere.
@interface Tree (Fruit)
- (NSString *)fruit;
@end

@implementation Tree

- (NSString *)summerLeaves {
  return @"green";
}

- (NSString *)autumnLeaves {
  return @"gold";
}

// The runtime asks this before it gives up on a message.
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  if (selector != @selector(fruit)) return [super resolveInstanceMethod:selector];
  puts("   Tree has no -fruit, so its resolver adds one");
  IMP fruit = imp_implementationWithBlock(^{
    return @"pears";
  });
  return class_addMethod(self, selector, fruit, "@@:");
}

- (void)dealloc {
  puts("   the tree is deallocated");
}

@end

// A category cannot add instance variables, so this property lives in an associated object.
@interface NSObject (Label)
@property(nonatomic, copy) NSString *label;
@end

@implementation NSObject (Label)

- (NSString *)label {
  return objc_getAssociatedObject(self, _cmd);
}

- (void)setLabel:(NSString *)label {
  objc_setAssociatedObject(self, @selector(label), label, OBJC_ASSOCIATION_COPY_NONATOMIC);
}

@end

static void show(const char *what, NSString *value) {
  printf("   %s: %s\n", what, value ? value.UTF8String : "nil");
}

int main(void) {
  __weak Tree *weakTree;
  @autoreleasepool {
    NS_VALID_UNTIL_END_OF_SCOPE Tree *tree = [Tree new];

    puts("1. A category property, backed by an associated object");
    show("label at first", tree.label);
    tree.label = @"by the gate";
    show("label once set", tree.label);

    puts("2. Swizzling");
    show("summer leaves", [tree summerLeaves]);
    method_exchangeImplementations(class_getInstanceMethod([Tree class], @selector(summerLeaves)),
                                   class_getInstanceMethod([Tree class], @selector(autumnLeaves)));
    show("summer leaves after the exchange", [tree summerLeaves]);

    puts("3. A resolver");
    show("fruit", [tree fruit]);
    show("fruit again", [tree fruit]);

    puts("4. A weak reference");
    weakTree = tree;
    show("label through the weak reference", weakTree.label);
  }
  printf("   the weak reference is now %s\n", weakTree ? "still set" : "nil");
}
