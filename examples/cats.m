// The program that docs/how-the-runtime-works.md takes apart.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Animal : NSObject
@property(nonatomic, copy) NSString *name;
- (void)speak;
@end

@implementation Animal
- (void)speak {
  printf("%s says nothing\n", self.name.UTF8String);
}
@end

@interface Human : NSObject
@end

@implementation Human

- (void)openDoor {
  puts("the human opens the door");
}

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(__unused id)object
                        change:(NSDictionary *)change
                       context:(__unused void *)context {
  printf("the human sees %s become %d\n", keyPath.UTF8String,
         [change[NSKeyValueChangeNewKey] intValue]);
}

@end

@interface Cat : Animal
@property(nonatomic) int lives;
@property(nonatomic, weak) Human *servant;
@end

// Cat implements neither of these.
@interface Cat (Unimplemented)
- (void)purr;
- (void)openDoor;
@end

static void purr(Cat *self, __unused SEL _cmd) { printf("%s purrs\n", self.name.UTF8String); }

@implementation Cat

- (void)speak {
  printf("%s mews\n", self.name.UTF8String);
}

+ (BOOL)resolveInstanceMethod:(SEL)selector {
  if (selector == @selector(purr)) return class_addMethod(self, selector, (IMP)purr, "v@:");
  return [super resolveInstanceMethod:selector];
}

- (id)forwardingTargetForSelector:(__unused SEL)selector {
  return self.servant;
}

@end

@interface Cat (Alley)
@property(nonatomic, copy) NSString *nickname;
@end

@implementation Cat (Alley)

- (void)speak {
  printf("%s yowls\n", self.nickname.UTF8String);
}

- (NSString *)nickname {
  return objc_getAssociatedObject(self, _cmd);
}

- (void)setNickname:(NSString *)nickname {
  objc_setAssociatedObject(self, @selector(nickname), nickname, OBJC_ASSOCIATION_COPY_NONATOMIC);
}

@end

static void spend_a_life(Cat *cat) { cat.lives--; }

int main(void) {
  @autoreleasepool {
    NS_VALID_UNTIL_END_OF_SCOPE Human *human = [Human new];
    Cat *cat = [Cat new];
    cat.name = @"Tom";
    cat.nickname = @"Scruff";
    cat.lives = 9;
    cat.servant = human;

    [cat speak];
    [cat purr];
    [cat openDoor];

    [cat addObserver:human forKeyPath:@"lives" options:NSKeyValueObservingOptionNew context:NULL];
    spend_a_life(cat);
    [cat removeObserver:human forKeyPath:@"lives"];
  }
}
