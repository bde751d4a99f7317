// The calls that clang makes in place of common messages must notice every override.
#include "tests/runtime/support/support.h"

// A message, and the call that stands for it.
typedef struct Shortcut {
  const char *selector;
  bool isClassMethod;
  void (*call)(id object);
} Shortcut;

static void call_retain(id object) { _objc_rootRelease(objc_retain(object)); }
static void call_release(id object) { objc_release(_objc_rootRetain(object)); }
static void call_autorelease(id object) { objc_autorelease(_objc_rootRetain(object)); }
static void call_alloc(id object) { object_dispose(objc_alloc(object_getClass(object))); }
static void call_zone(id object) { object_dispose(objc_allocWithZone(object_getClass(object))); }
static void call_init(id object) { object_dispose(objc_alloc_init(object_getClass(object))); }
static void call_new(id object) { object_dispose(objc_opt_new(object_getClass(object))); }
static void call_self(id object) { CHECK(objc_opt_self(object) == object); }
static void call_class(id object) { CHECK(objc_opt_class(object) == object_getClass(object)); }
static void call_kind(id object) { CHECK(objc_opt_isKindOfClass(object, objc_getClass("Host"))); }
static void call_responds(id object) {
  CHECK(objc_opt_respondsToSelector(object, @selector(origin)));
}
static void call_dealloc(id object) {
  objc_release(class_createInstance(object_getClass(object), 0));
}
static void call_class_self(id object) { call_self(object_getClass(object)); }
static void call_class_class(id object) { CHECK(objc_opt_class(object_getClass(object))); }
static void call_class_retain(id object) { objc_retain(object_getClass(object)); }
static void call_class_release(id object) { objc_release(object_getClass(object)); }
static void call_class_kind(id object) { objc_opt_isKindOfClass(object_getClass(object), Nil); }
static void call_class_responds(id object) {
  objc_opt_respondsToSelector(object_getClass(object), @selector(origin));
}

static const Shortcut kShortcuts[] = {
    {"retain", false, call_retain},
    {"release", false, call_release},
    {"autorelease", false, call_autorelease},
    {"dealloc", false, call_dealloc},
    {"alloc", true, call_alloc},
    {"alloc", true, call_init},
    {"alloc", true, call_new},
    {"allocWithZone:", true, call_alloc},
    {"allocWithZone:", true, call_zone},
    {"allocWithZone:", true, call_new},
    {"init", false, call_init},
    {"init", false, call_new},
    {"new", true, call_new},
    {"self", false, call_self},
    {"class", false, call_class},
    {"isKindOfClass:", false, call_kind},
    {"respondsToSelector:", false, call_responds},
    {"self", true, call_class_self},
    {"class", true, call_class_class},
    {"retain", true, call_class_retain},
    {"release", true, call_class_release},
    {"isKindOfClass:", true, call_class_kind},
    {"respondsToSelector:", true, call_class_responds},
};

static IMP original;
static int override_calls;

static long override(id self, SEL selector, void *argument) {
  override_calls++;
  return ((long (*)(id, SEL, void *))original)(self, selector, argument);
}

// Warms each shortcut on a subclass of Host, overrides its method, and expects the override to run.
static void check_every_shortcut(Class owner, void (^install)(Class cls, SEL selector)) {
  id object = NEW(make_subclass([Host class], "ShortcutUser"));
  for (size_t i = 0; i < sizeof kShortcuts / sizeof *kShortcuts; i++) {
    const Shortcut shortcut = kShortcuts[i];
    CHECK_LOGS("", {
      Class cls = shortcut.isClassMethod ? object_getClass(owner) : owner;
      SEL selector = sel_registerName(shortcut.selector);
      shortcut.call(object);
      original = class_getMethodImplementation(cls, selector);
      install(cls, selector);
      override_calls = 0;
      shortcut.call(object);
      CHECK_TEXT(override_calls ? shortcut.selector : "skipped", shortcut.selector);
    });
  }
}

TEST(shortcuts_notice_a_method_added_to_a_superclass) {
  check_every_shortcut([Host class], ^(Class cls, SEL selector) {
    class_addMethod(cls, selector, (IMP) override, "");
  });
}

TEST(shortcuts_notice_an_implementation_set_on_the_root) {
  check_every_shortcut([NSObject class], ^(Class cls, SEL selector) {
    method_setImplementation(class_getInstanceMethod(cls, selector), (IMP) override);
  });
}

TEST(shortcuts_notice_a_method_replaced_on_the_root) {
  check_every_shortcut([NSObject class], ^(Class cls, SEL selector) {
    class_replaceMethod(cls, selector, (IMP) override, "");
  });
}

TEST(shortcuts_notice_an_exchange_on_the_root) {
  check_every_shortcut([NSObject class], ^(Class cls, SEL selector) {
    class_addMethod(cls, @selector(swizzled), (IMP) override, "");
    method_exchangeImplementations(class_getInstanceMethod(cls, @selector(swizzled)),
                                   class_getInstanceMethod(cls, selector));
  });
}

TEST(shortcuts_notice_a_category_that_arrives_later) {
  id host = NEW(make_subclass([Host class], "ShortcutUser"));
  call_retain(host);
  call_self(host);
  open_plugin("overriding_category");
  call_alloc(host);
  call_retain(host);
  call_self(host);
  CHECK_NOTES("allocWithZone: retain self");
}

@interface Overriding : NSObject
@end
@implementation Overriding
+ (instancetype)alloc {
  note("alloc");
  return [super alloc];
}
- (oneway void)release {
  note("release");
  [super release];
}
- (Class)class {
  return [Host class];
}
@end

TEST(shortcuts_notice_a_compiled_override_and_subclasses_inherit_it) {
  id object = [make_subclass([Overriding class], "OverridingChild") new];
  CHECK([object class] == [Host class]);
  CHECK([object isKindOfClass:[Host class]]);
  [object release];
  CHECK_NOTES("alloc release");
}

TEST(shortcuts_follow_a_change_of_class) {
  id object = NEW(NSObject);
  call_release(object);
  object_setClass(object, [Overriding class]);
  call_release(object);
  object_setClass(object, [NSObject class]);
  call_release(object);
  CHECK_NOTES("release");
}

TEST(shortcuts_accept_nil) {
  CHECK(!objc_alloc(Nil) && !objc_allocWithZone(Nil) && !objc_alloc_init(Nil));
  CHECK(!objc_opt_new(Nil) && !objc_opt_self(nil) && !objc_opt_class(nil));
  CHECK(!objc_opt_isKindOfClass(nil, [Host class]) && !objc_opt_isKindOfClass(NEW(Host), Nil));
  CHECK(!objc_opt_respondsToSelector(nil, @selector(hash)));
  CHECK(!objc_opt_respondsToSelector(NEW(Host), NULL));
}

@interface NeverUsedBeforeAlloc : NSObject
@end
@implementation NeverUsedBeforeAlloc
@end

extern struct objc_class untouched_metaclass __asm__("OBJC_METACLASS_$_NeverUsedBeforeAlloc");

TEST(alloc_takes_a_metaclass_that_was_never_used) {
  [NSObject class];
  Class metaclass = (Class)&untouched_metaclass;
  id instance = objc_alloc(metaclass);
  CHECK(object_getClass(instance) == metaclass);
  object_dispose(instance);
}
