// Sending a message, and the three chances a receiver gets when it has no method for it.
#import "check.h"

typedef struct {
  double x, y, width, height;
} Frame;

@interface Worker : NSObject
@end
@implementation Worker
- (SEL)ownName {
  return _cmd;
}
- (int)twice:(int)n {
  return 2 * n;
}
- (long double)half:(long double)n {
  return n / 2;
}
- (Frame)grow:(Frame)frame by:(double)amount {
  return (Frame){frame.x, frame.y, frame.width + amount, frame.height + amount};
}
@end

@interface Foreman : Worker
@end
@implementation Foreman
- (int)twice:(int)n {
  return [super twice:n] + 1;
}
@end

@protocol Tasks
- (int)resolved;
- (int)twice:(int)n;
- (Frame)grow:(Frame)frame by:(double)amount;
- (void)unheardOf;
@end

static char steps[64];
static void step(char letter) {
  if (!strchr(steps, letter)) steps[strlen(steps)] = letter;
}

@interface Agent : NSObject
@property(nonatomic, strong) Worker *worker;
@end
@implementation Agent
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  step('r');
  if (selector != @selector(resolved)) return [super resolveInstanceMethod:selector];
  return class_addMethod(self, selector, imp_implementationWithBlock(^(id me) {
                           return 42;
                         }),
                         "i@:");
}
- (id)forwardingTargetForSelector:(SEL)selector {
  step('t');
  return sel_isEqual(selector, @selector(twice:)) ? _worker : nil;
}
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  step('s');
  return [super methodSignatureForSelector:selector]
             ?: [_worker methodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  step('i');
  double amount = 0;
  [invocation getArgument:&amount atIndex:3];
  amount *= 10;
  [invocation setArgument:&amount atIndex:3];
  [invocation invokeWithTarget:_worker];
}
@end

// @dynamic properties whose accessors are made on first use and stored in a dictionary.
@interface Bag : NSObject {
 @public
  NSMutableDictionary *contents;
}
@property(nonatomic, strong) NSDate *date;
@property(nonatomic, strong) NSNumber *amount;
@end

static id read_bag(Bag *bag, SEL selector) { return bag->contents[NSStringFromSelector(selector)]; }
static void write_bag(Bag *bag, SEL selector, id value) {
  NSMutableString *key = [NSStringFromSelector(selector) mutableCopy];
  [key deleteCharactersInRange:NSMakeRange(key.length - 1, 1)];
  [key replaceCharactersInRange:NSMakeRange(0, 4)
                     withString:[[key substringWithRange:NSMakeRange(3, 1)] lowercaseString]];
  bag->contents[key] = value;
}

@implementation Bag
@dynamic date, amount;
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  if ([NSStringFromSelector(selector) hasPrefix:@"set"])
    return class_addMethod(self, selector, (IMP)write_bag, "v@:@");
  return class_addMethod(self, selector, (IMP)read_bag, "@@:");
}
@end

int main(void) {
  @autoreleasepool {
    Worker *worker = [Worker new];
    CHECK([worker ownName] == @selector(ownName));
    CHECK(NSSelectorFromString(@"ownName") == @selector(ownName));
    CHECK(((int (*)(id, SEL, int))objc_msgSend)(worker, @selector(twice:), 4) == 8);
    CHECK([[Foreman new] twice:4] == 9);
    CHECK([worker half:5] == 2.5L);
    CHECK([worker grow:(Frame){1, 2, 3, 4} by:1].height == 5);

    Worker *nobody = nil;
    CHECK([nobody twice:4] == 0 && [nobody half:5] == 0);
    CHECK([nobody grow:(Frame){1, 2, 3, 4} by:1].height == 0);

    Agent *agent = [Agent new];
    agent.worker = worker;
    id<Tasks> tasks = (id)agent;

    memset(steps, 0, sizeof steps);
    CHECK([tasks twice:5] == 10);
    CHECK(same_text(steps, "rt"));

    memset(steps, 0, sizeof steps);
    CHECK([tasks grow:(Frame){1, 2, 3, 4} by:1].width == 13);
    CHECK(same_text(steps, "rtsi"));

    NSString *reason = nil;
    @try {
      [tasks unheardOf];
    } @catch (NSException *exception) {
      CHECK([exception.name isEqual:NSInvalidArgumentException]);
      reason = exception.reason;
    }
    CHECK([reason hasPrefix:@"-[Agent unheardOf]: unrecognized selector sent to instance 0x"]);

    Bag *bag = [Bag new];
    bag->contents = [NSMutableDictionary new];
    bag.date = [NSDate dateWithTimeIntervalSince1970:86400];
    bag.amount = @3;
    CHECK(bag.date.timeIntervalSince1970 == 86400 && [bag.amount isEqual:@3]);
    bag.amount = nil;
    CHECK(bag.amount == nil && bag->contents.count == 1);

    memset(steps, 0, sizeof steps);
    CHECK([agent respondsToSelector:@selector(resolved)] && [tasks resolved] == 42);
    CHECK(same_text(steps, "r"));
  }
  return report();
}
