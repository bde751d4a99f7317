// Messages that reach no method, on NSObject and NSProxy.
#include <objc/message.h>

#include "tests/support/foundation_test.h"

typedef struct {
  long a, b, c, d, e;
} Wide;
typedef struct {
  unsigned low : 3, high : 20;
  float weight;
} Packed;

@protocol Service
@optional
- (Wide)shifted:(Wide)wide by:(long)amount;
- (Packed)bumped:(Packed)packed;
- (__int128)negated:(__int128)number after:(int)other;
- (long)apply:(long (^)(long))block to:(long)number;
- (void)failWith:(Wide)wide;
- (void)failQuickly;
- (id)unheardOf;
+ (int)classAnswer;
@end

@interface Server : NSObject <Service>
@end

@implementation Server
- (Wide)shifted:(Wide)wide by:(long)amount {
  return (Wide){wide.a + amount, 0, 0, 0, wide.e + amount};
}
- (Packed)bumped:(Packed)packed {
  return (Packed){packed.low + 1, packed.high + 1, packed.weight + 1};
}
- (__int128)negated:(__int128)number after:(int)other {
  return other - number;
}
- (long)apply:(long (^)(long))block to:(long)number {
  return block(number);
}
- (void)failWith:(Wide)wide {
  [self failQuickly];
}
- (void)failQuickly {
  [NSException raise:NSRangeException format:@"failed"];
}
+ (int)classAnswer {
  return 42;
}
@end

@interface Redirector : NSObject <Service>
@property id target;
@end

@implementation Redirector
- (id)forwardingTargetForSelector:(SEL)selector {
  return _target;
}
+ (void)forwardInvocation:(NSInvocation *)invocation {
  [invocation invokeWithTarget:[Server class]];
}
@end

@interface StandIn : NSProxy <Service>
@property id target;
@property NSMethodSignature *signature;
@property(copy) void (^handler)(NSInvocation *);
@end

@implementation StandIn
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return _signature ?: [_target methodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  _handler ? _handler(invocation) : [invocation invokeWithTarget:_target];
}
@end

static StandIn *standInForServer(void) {
  StandIn *proxy = [StandIn alloc];
  proxy.target = [Server new];
  return proxy;
}

static NSString *reasonRaisedBy(void (^body)(void)) {
  @try {
    body();
  } @catch (NSException *exception) {
    CHECK_OBJECTS(exception.name, NSInvalidArgumentException);
    return exception.reason;
  }
  return nil;
}

static void checkServes(id<Service> service) {
  Wide wide = [service shifted:(Wide){1, 2, 3, 4, 5} by:10];
  CHECK(wide.a == 11 && wide.e == 15);
  Packed packed = [service bumped:(Packed){2, 70000, 0.5F}];
  CHECK(packed.low == 3 && packed.high == 70001 && packed.weight == 1.5F);
  CHECK([service negated:(__int128)1 << 100 after:1] == 1 - ((__int128)1 << 100));
  CHECK_EQUAL([service
                  apply:^(long n) {
                    return n * wide.a;
                  }
                     to:2],
              22);
  CHECK_RAISES(NSRangeException, [service failQuickly]);
  CHECK_RAISES(NSRangeException, [service failWith:wide]);
}

TEST(values_and_exceptions_pass_through_a_forwarding_target) {
  Redirector *redirector = [Redirector new];
  redirector.target = [Server new];
  checkServes(redirector);
}

TEST(values_and_exceptions_pass_through_an_invocation) { checkServes(standInForServer()); }

TEST(a_class_can_forward) { CHECK_EQUAL([Redirector classAnswer], 42); }

OBJC_ROOT_CLASS
@interface BareRoot
@end

@implementation BareRoot
+ (void)initialize {
}
@end

TEST(a_root_class_with_no_forwarding_methods_still_raises) {
  CHECK([reasonRaisedBy(^{
    ((void (*)(void *, SEL))objc_msgSend)((__bridge void *)objc_getClass("BareRoot"),
                                          @selector(unheardOf));
  }) hasPrefix:@"+[BareRoot unheardOf]: unrecognized"]);
}

TEST(an_unrecognized_selector_is_named) {
  Redirector *object = [Redirector new];
  NSString *expected = [NSString
      stringWithFormat:@"-[Redirector unheardOf]: unrecognized selector sent to instance %p",
                       object];
  CHECK_OBJECTS(reasonRaisedBy(^{
                  [object unheardOf];
                }),
                expected);
  object.target = object;
  CHECK_OBJECTS(reasonRaisedBy(^{
                  [object unheardOf];
                }),
                expected);
  object.target = nil;
  CHECK_OBJECTS(
      reasonRaisedBy(^{
        [(id)[Server class] unheardOf];
      }),
      [NSString stringWithFormat:@"+[Server unheardOf]: unrecognized selector sent to class %p",
                                 [Server class]]);
}

TEST(a_result_is_zero_until_it_is_set_and_outlives_a_retaining_invocation) {
  StandIn *proxy = standInForServer();
  proxy.handler = ^(NSInvocation *invocation) {
  };
  CHECK([proxy shifted:(Wide){1, 2, 3, 4, 5} by:1].e == 0);
  proxy.handler = ^(NSInvocation *invocation) {
    id result = [NSMutableArray arrayWithObject:@1];
    [invocation retainArguments];
    [invocation setReturnValue:&result];
  };
  CHECK_OBJECTS([proxy unheardOf], @[ @1 ]);
}

TEST(a_forwarded_invocation_can_be_invoked_later) {
  StandIn *proxy = standInForServer();
  __block NSInvocation *saved = nil;
  proxy.handler = ^(NSInvocation *invocation) {
    saved = invocation;
  };
  @autoreleasepool {
    [proxy shifted:(Wide){1, 2, 3, 4, 5} by:10];
  }
  CHECK(saved.target == proxy && saved.selector == @selector(shifted:by:));
  [saved invokeWithTarget:proxy.target];
  Wide wide = {0};
  [saved getReturnValue:&wide];
  CHECK_EQUAL(wide.e, 15);
}

#ifdef __x86_64__
TEST(a_signature_that_would_misread_the_arguments_is_refused) {
  StandIn *proxy = standInForServer();
  proxy.signature = [NSMethodSignature signatureWithObjCTypes:"v@:"];
  CHECK([reasonRaisedBy(^{
    [proxy shifted:(Wide){0} by:1];
  }) containsString:@"disagree"]);
}
#endif

TEST(a_proxy_forwards_questions_about_its_kind) {
  StandIn *proxy = standInForServer();
  CHECK([proxy isKindOfClass:[Server class]] && ![proxy isKindOfClass:[StandIn class]]);
  CHECK([proxy isMemberOfClass:[Server class]]);
  CHECK([proxy respondsToSelector:@selector(failQuickly)] &&
        ![proxy respondsToSelector:@selector(handler)]);
  CHECK([proxy conformsToProtocol:@protocol(Service)]);
  CHECK(proxy.isProxy && proxy.class == [StandIn class] && proxy.superclass == [NSProxy class]);
  CHECK([proxy isEqual:proxy] && ![proxy isEqual:proxy.target]);
  CHECK_OBJECTS(proxy.description, [NSString stringWithFormat:@"<StandIn: %p>", proxy]);
}

TEST(a_proxy_class_answers_for_itself) {
  id cls = [StandIn class];
  CHECK([cls respondsToSelector:@selector(alloc)] && ![cls respondsToSelector:@selector(init)]);
  CHECK([cls isSubclassOfClass:[NSProxy class]] && ![cls isKindOfClass:[NSObject class]]);
  CHECK([cls conformsToProtocol:@protocol(NSObject)] && ![cls isProxy]);
  CHECK([cls superclass] == [NSProxy class] && ![(id)[NSProxy class] superclass]);
  CHECK_OBJECTS([cls description], @"StandIn");
  CHECK([reasonRaisedBy(^{
    [cls unheardOf];
  }) hasPrefix:@"+[StandIn unheardOf]: unrecognized"]);
}

TEST(a_proxy_is_counted_and_weakly_referenced_like_any_object) {
  __weak id weakProxy, weakTarget;
  @autoreleasepool {
    NS_VALID_UNTIL_END_OF_SCOPE StandIn *proxy = standInForServer();
    weakProxy = proxy;
    weakTarget = proxy.target;
    CHECK(weakProxy == proxy);
  }
  CHECK(!weakProxy && !weakTarget);
}

TEST(a_proxy_that_cannot_forward_says_why) {
  CHECK_OBJECTS(reasonRaisedBy(^{
                  [(id)[NSProxy alloc] unheardOf];
                }),
                @"*** -[NSProxy methodSignatureForSelector:] called!");
  CHECK_OBJECTS(reasonRaisedBy(^{
                  [[StandIn alloc] unheardOf];
                }),
                @"*** -[NSProxy doesNotRecognizeSelector:unheardOf] called!");
}
