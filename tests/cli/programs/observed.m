// Scenes for the debugging aids. The argument names the one to play.
#import <Foundation/Foundation.h>
#import <objc/message.h>
#import <objc/runtime.h>

@class Helper;

@interface Owner : NSObject
@property(nonatomic) Helper *helper;
@property(nonatomic, copy) void (^callback)(void);
@property(nonatomic) id contents;
@property(nonatomic) int level;
@end

@interface Helper : NSObject
@property(nonatomic) id delegate;
@property(nonatomic, weak) id weakDelegate;
@property(nonatomic, unsafe_unretained) id unownedDelegate;
@end

@interface Owner (Missing)
- (void)resolved;
- (void)help;
- (void)invoked;
- (void)unknown;
@end

static int resolver_calls;

@implementation Owner

- (instancetype)init {
  return [super init];
}

- (void)work {
}

- (NSString *)description {
  return @"an owner, 100% größer";
}

+ (BOOL)resolveInstanceMethod:(SEL)selector {
  if (selector == @selector(help)) resolver_calls++;
  return selector == @selector(resolved) &&
         class_addMethod(self, selector,
                         imp_implementationWithBlock(^(id receiver){
                         }),
                         "v@:");
}

- (id)forwardingTargetForSelector:(SEL)selector {
  return selector == @selector(help) ? _helper : nil;
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return selector == @selector(invoked) ? [NSMethodSignature signatureWithObjCTypes:"v@:"] : nil;
}

- (void)forwardInvocation:(NSInvocation *)invocation {
}

@end

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"
@implementation Owner (Overtime)
- (void)work {
}
@end

@implementation Helper
- (void)help {
}
@end

@interface Stand : NSProxy
@property(nonatomic) id target;
@end

@implementation Stand
@end

@interface Scenes : NSObject
@end

@implementation Scenes {
  Owner *_owner;
}

- (instancetype)init {
  self = [super init];
  _owner = [Owner new];
  _owner.helper = [Helper new];
  return self;
}

- (void)messages {
  for (int round = 0; round < 2; round++) {
    [_owner work];
    [_owner help];
  }
  [_owner resolved];
  [_owner invoked];
  @try {
    [_owner unknown];
  } @catch (NSException *exception) {
    printf("resolver calls: %d\n", resolver_calls);
  }
}

- (void)zombie:(NSString *)use {
  __unsafe_unretained id dead;
  @autoreleasepool {
    id object = [use isEqual:@"proxy"] ? [Stand alloc] : [Owner new];
    dead = object;
  }
  if ([use isEqual:@"retain"]) CFRetain((__bridge CFTypeRef)dead);
  if ([use isEqual:@"release"]) CFRelease((__bridge CFTypeRef)dead);
  [dead work];
}

- (void)ivars {
  _owner.helper.delegate = _owner;
}

- (void)blocks {
  Owner *owner = _owner;
  Helper *helper = owner.helper;
  __weak id weak = owner;
  owner.callback = ^{
    NSLog(@"%@ %@ %@", helper, weak, owner);
  };
}

- (void)boxes {
  __block void (^again)(void);
  again = ^{
    ((void (^)(void))again)();
  };
  __block struct {
    long padding;
    id object;
  } pair = {0, _owner};
  _owner.callback = ^{
    pair.object = nil;
  };
}

- (void)collections {
  Owner * (^owner)(void) = ^{
    return [Owner new];
  };
  Owner *each = owner();
  each.contents = @[ @1, @{@"boss" : each} ];
  each = owner();
  each.contents = [NSMutableSet setWithObject:[NSOrderedSet orderedSetWithObject:each]];
  each = owner();
  [each.contents = [NSMapTable weakToStrongObjectsMapTable] setObject:each forKey:each];
  each = owner();
  [each.contents = [NSHashTable new] addObject:each];
  each = owner();
  [each.contents = [NSPointerArray strongObjectsPointerArray] addPointer:(__bridge void *)each];
  each = owner();
  [each.contents = [NSCache new] setObject:each forKey:@"cached"];
}

- (void)associations {
  Stand *proxy = [Stand alloc];
  proxy.target = _owner;
  objc_setAssociatedObject(_owner, @selector(help), proxy, OBJC_ASSOCIATION_RETAIN);
  objc_setAssociatedObject(_owner.helper, (void *)1, _owner, OBJC_ASSOCIATION_RETAIN);
}

- (void)timers {
  Owner *owner = _owner;
  owner.contents = [NSTimer timerWithTimeInterval:1
                                           target:owner
                                         selector:_cmd
                                         userInfo:nil
                                          repeats:YES];
}

- (void)repeats {
  for (int count = 0; count < 3; count++) [[Scenes new] ivars];
  Helper *first = [Helper new], *last = first;
  for (int count = 1; count < 100000; count++) last = last.delegate = [Helper new];
  last.delegate = first;
}

// Everything here is still alive at exit, or was once in a cycle.
- (void)innocent {
  CFBridgingRetain(self);
  Owner *owner = _owner;
  __weak id weak = owner;
  __block __weak id weak_box = owner;
  owner.helper.weakDelegate = owner.helper.unownedDelegate = owner;
  owner.callback = ^{
    NSLog(@"%@ %@", weak, weak_box);
  };
  objc_setAssociatedObject(owner.helper, _cmd, owner, OBJC_ASSOCIATION_ASSIGN);
  NSHashTable *table = [NSHashTable weakObjectsHashTable];
  [table addObject:owner];
  owner.contents =
      @[ table, owner.helper, owner.helper, [NSValue valueWithNonretainedObject:owner] ];
  [owner addObserver:self forKeyPath:@"level" options:0 context:NULL];
  owner.helper.delegate = owner;
  owner.helper.delegate = nil;
  [NSThread detachNewThreadWithBlock:^{
    for (NSMutableArray *busy = [NSMutableArray new];;[busy removeAllObjects]) {
      [busy addObject:[Helper new]];
      usleep(100);
    }
  }];
  [NSRunLoop.currentRunLoop runUntilDate:[NSDate date]];
}

- (void)stopHere:(id)text count:(int)count {
  NSLog(@"%@ %d", text, count);
}

- (void)debugging {
  _owner.helper.weakDelegate = _owner;
  _owner.level = 7;
  [_owner work];
  objc_setAssociatedObject(_owner, @selector(help), _owner.helper, OBJC_ASSOCIATION_RETAIN);
  [_owner addObserver:self forKeyPath:@"level" options:0 context:NULL];
  [self stopHere:@"text" count:42];
}

@end

int main(int argc, char **argv) {
  @autoreleasepool {
    void (*play)(id, SEL, id) = (void (*)(id, SEL, id))objc_msgSend;
    play([Scenes new], sel_registerName(argv[1]), argc > 2 ? @(argv[2]) : nil);
  }
  return getenv("STATUS") ? (int)strtol(getenv("STATUS"), NULL, 10) : 0;
}
