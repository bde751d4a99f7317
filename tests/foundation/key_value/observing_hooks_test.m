// Observing beside other code that swizzles methods and classes.
#import "recorder.h"

// Too large for registers, so its notifying setter goes through message forwarding.
typedef struct {
  long cells[5];
} Row;

@interface Sheet : Node
@property(nonatomic) Row row;
@end

@implementation Sheet
@end

static int hook_calls;

// Moves the object to a new subclass that -class hides.
static Class hide_under_subclass(id object) {
  Class shown = [object class];
  Class subclass = objc_allocateClassPair(object_getClass(object), "HookedSheet", 0);
  class_addMethod(subclass, @selector(class), imp_implementationWithBlock(^{
                    return shown;
                  }),
                  "#@:");
  objc_registerClassPair(subclass);
  object_setClass(object, subclass);
  return subclass;
}

static SEL alias_of(SEL selector) {
  return NSSelectorFromString([@"hooked_" stringByAppendingString:NSStringFromSelector(selector)]);
}

// As aspect libraries do: the method moves to another name, and its own name is forwarded.
static void hook_method(Class cls, SEL selector) {
  Method method = class_getInstanceMethod(cls, selector);
  const char *types = method_getTypeEncoding(method);
  IMP implementation = method_getImplementation(method);
  if (implementation != _objc_msgForward)
    class_addMethod(cls, alias_of(selector), implementation, types);
  class_replaceMethod(cls, selector, _objc_msgForward, types);

  SEL forward = @selector(forwardInvocation:);
  void (*previous)(id, SEL, id) = (void *)class_getMethodImplementation(cls, forward);
  id hook = ^(id receiver, NSInvocation *invocation) {
    if (invocation.selector != selector) return previous(receiver, forward, invocation);
    hook_calls++;
    if (implementation == _objc_msgForward) return previous(receiver, forward, invocation);
    invocation.selector = alias_of(selector);
    [invocation invoke];
  };
  class_replaceMethod(cls, forward, imp_implementationWithBlock(hook), "v@:@");
}

static void hook_setters(Class cls) {
  hook_method(cls, @selector(setLevel:));
  hook_method(cls, @selector(setRow:));
}

static Recorder *observe_both_keys(Sheet *sheet) {
  Recorder *recorder = [Recorder observe:sheet path:@"level"];
  [sheet addObserver:recorder forKeyPath:@"row" options:kOldAndNew context:NULL];
  return recorder;
}

static void check_hooks_and_observer_run_once(Sheet *sheet, Recorder *recorder) {
  sheet.level = 3;
  sheet.row = (Row){.cells[4] = 7};
  CHECK(sheet.level == 3 && sheet.row.cells[4] == 7);
  CHECK_EQUAL(hook_calls, 2);
  CHECK_EQUAL([recorder take].count, 2);
  [sheet removeObserver:recorder forKeyPath:@"level"];
  [sheet removeObserver:recorder forKeyPath:@"row"];
  CHECK(sheet.class == [Sheet class]);
}

TEST(an_object_that_is_already_hooked_can_be_observed) {
  Sheet *sheet = [Sheet new];
  Class hooked = hide_under_subclass(sheet);
  hook_setters(hooked);
  KEPT Recorder *recorder = observe_both_keys(sheet);
  CHECK([sheet class] == hooked);
  check_hooks_and_observer_run_once(sheet, recorder);
  CHECK(object_getClass(sheet) == hooked);
}

TEST(the_original_class_can_be_hooked_later) {
  Sheet *sheet = [Sheet new];
  KEPT Recorder *recorder = observe_both_keys(sheet);
  hook_setters([Sheet class]);
  check_hooks_and_observer_run_once(sheet, recorder);
}

TEST(the_notifying_class_can_be_hooked_in_place) {
  Sheet *sheet = [Sheet new];
  KEPT Recorder *recorder = observe_both_keys(sheet);
  hook_setters(object_getClass(sheet));
  check_hooks_and_observer_run_once(sheet, recorder);
}

TEST(a_hook_on_the_notifying_class_survives_a_later_observer_of_its_key) {
  Sheet *sheet = [Sheet new];
  KEPT Recorder *name = [Recorder observe:sheet path:@"name"];
  hook_method(object_getClass(sheet), @selector(setLevel:));
  KEPT Recorder *level = [Recorder observe:sheet path:@"level"];
  sheet.level = 1;
  CHECK(hook_calls == 1 && [level take].count == 1 && [name take].count == 0);
}

TEST(a_subclass_put_on_top_of_the_notifying_class_stays) {
  Sheet *sheet = [Sheet new];
  KEPT Recorder *recorder = observe_both_keys(sheet);
  Class hooked = hide_under_subclass(sheet);
  hook_setters(hooked);
  check_hooks_and_observer_run_once(sheet, recorder);
  CHECK(object_getClass(sheet) == hooked);

  KEPT Recorder *name = [Recorder observe:sheet path:@"name"];
  sheet.name = @"kept";
  CHECK([name take].count == 1 && object_getClass(sheet) == hooked);
}

TEST(a_notifying_setter_calls_the_original_classs_current_method) {
  Node *node = [Node new];
  KEPT Recorder *recorder = [Recorder observe:node path:@"level"];
  node.level = 1;
  Method setter = class_getInstanceMethod([Node class], @selector(setLevel:));
  void (*original)(id, SEL, int) = (void *)method_getImplementation(setter);
  method_setImplementation(setter, imp_implementationWithBlock(^(id receiver, int level) {
                             original(receiver, @selector(setLevel:), -level);
                           }));
  node.level = 2;
  CHECK_OBJECTS([recorder take], @[ setting(@0, @1), setting(@1, @-2) ]);
}

@interface Deputy : Sheet
@end

@implementation Deputy
- (id)forwardingTargetForSelector:(SEL)selector {
  return @"a string";
}
@end

TEST(an_observed_object_keeps_its_own_forwarding) {
  Deputy *deputy = [Deputy new];
  KEPT Recorder *recorder = [Recorder observe:deputy path:@"row"];
  deputy.row = (Row){{1}};
  CHECK([recorder take].count == 1 && [(NSString *)deputy length] == 8);
}

typedef struct __attribute__((packed)) {
  char tag;
  int length;
} PackedHeader;

@interface Packet : NSObject
@property(nonatomic) PackedHeader header;
@end

@implementation Packet
@end

TEST(observing_does_not_corrupt_a_packed_struct) {
  Packet *packet = [Packet new];
  KEPT Recorder *recorder = [Recorder observe:packet path:@"header" options:0];
  packet.header = (PackedHeader){1, 77};
  CHECK_EQUAL(packet.header.length, 77);
  NSValue *value = [NSValue valueWithBytes:&(long){0} objCType:@encode(PackedHeader)];
  CHECK_RAISES(NSInvalidArgumentException, [packet setValue:value forKey:@"header"]);
  CHECK_OBJECTS([recorder take], @[]);
}
