// What happens to a message with no method: the resolvers, then the forward handler.
#include "tests/runtime/support/support.h"

// What the resolvers do after noting the call. They return its answer, or NO.
static BOOL (^resolve)(Class cls, SEL selector);

@interface Resolving : NSObject
@end
@implementation Resolving
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  note("-%s", class_getName(self));
  return resolve ? resolve(self, selector) : NO;
}
+ (BOOL)resolveClassMethod:(SEL)selector {
  note("+%s", class_getName(self));
  return resolve ? resolve(object_getClass(self), selector) : NO;
}
- (id)forwardingTargetForSelector:(SEL)selector {
  note("forwardingTargetForSelector:");
  return nil;
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  note("forwardInvocation:");
}
@end

@interface ResolvingChild : Resolving
@end
@implementation ResolvingChild
@end

static long handle(id self, SEL selector) {
  note("forward:%s", sel_getName(selector));
  return -1;
}

static Large handle_large(id self, SEL selector, long argument) {
  note("forward-large:%s", sel_getName(selector));
  return (Large){{[5] = argument}};
}

static void install_handlers(void) { objc_setForwardHandler((void *)handle, (void *)handle_large); }

TEST(the_resolver_gets_one_attempt_and_forwarding_is_then_cached) {
  install_handlers();
  Resolving *object = NEW(Resolving);
  CHECK_EQUAL([object added], -1);
  CHECK_EQUAL([object added], -1);
  CHECK_NOTES("-Resolving forward:added forward:added");
}

TEST(an_inherited_method_comes_before_the_resolver) {
  CHECK(![NEW(ResolvingChild) isProxy]);
  CHECK_NOTES("");
}

TEST(a_method_added_by_a_resolver_that_answers_no_is_used) {
  resolve = ^BOOL(Class cls, SEL selector) {
    add_method_returning(cls, selector, 5);
    return NO;
  };
  CHECK_EQUAL([NEW(Resolving) added], 5);
  CHECK_EQUAL([Resolving added], 5);
  CHECK_NOTES("-Resolving +Resolving");
}

TEST(a_resolver_that_answers_yes_and_adds_nothing_leads_to_forwarding) {
  install_handlers();
  resolve = ^BOOL(Class cls, SEL selector) {
    return YES;
  };
  CHECK_EQUAL([NEW(Resolving) added], -1);
  CHECK_NOTES("-Resolving forward:added");
}

TEST(the_resolver_runs_with_no_lock_held) {
  resolve = ^BOOL(Class cls, SEL selector) {
    on_thread(^{
      add_method_returning(cls, selector, 5);
    });
    return YES;
  };
  CHECK_EQUAL([NEW(Resolving) added], 5);
}

static BOOL resolve_on_root(Class self, SEL cmd, SEL selector) {
  note("root:%s", class_isMetaClass(self) ? "metaclass" : "class");
  return NO;
}

TEST(a_class_method_tries_the_class_resolver_and_then_the_metaclasses_instance_resolver) {
  install_handlers();
  class_replaceMethod(object_getClass([NSObject class]), @selector(resolveInstanceMethod:),
                      (IMP)resolve_on_root, "c@::");
  CHECK_EQUAL([Resolving added], -1);
  CHECK_NOTES("+Resolving root:metaclass forward:added");
}

TEST(a_miss_cached_in_the_superclass_does_not_spare_the_subclass_its_resolver) {
  CHECK(!class_respondsToSelector([Resolving class], @selector(added)));
  CHECK(!class_respondsToSelector([ResolvingChild class], @selector(added)));
  CHECK_NOTES("-Resolving -ResolvingChild");
}

TEST(each_lookup_function_runs_the_resolver) {
  resolve = ^BOOL(Class cls, SEL selector) {
    add_method_returning(cls, selector, 5);
    return YES;
  };
  Class cls = [Resolving class];
  CHECK(class_getInstanceMethod(cls, @selector(first)));
  CHECK(class_respondsToSelector(cls, @selector(second)));
  CHECK(class_getMethodImplementation(cls, @selector(third)) != (IMP)_objc_msgForward);
  CHECK(class_getClassMethod(cls, @selector(fourth)));
  CHECK_NOTES("-Resolving -Resolving -Resolving +Resolving");
}

TEST(an_exception_from_the_resolver_reaches_the_sender) {
  resolve = ^BOOL(Class cls, SEL selector) {
    @throw NEW(Host);
  };
  @try {
    [NEW(Resolving) added];
  } @catch (Host *thrown) {
    note("caught");
  }
  CHECK_NOTES("-Resolving caught");
}

TEST(the_implementation_of_a_missing_method_forwards_when_called) {
  install_handlers();
  IMP imp = class_getMethodImplementation([Host class], @selector(added));
  CHECK(imp == (IMP)_objc_msgForward);
  CHECK_EQUAL(((long (*)(id, SEL))imp)(NEW(Host), @selector(added)), -1);
}

TEST(a_method_can_be_swizzled_to_forward) {
  install_handlers();
  class_replaceMethod([Host class], @selector(origin), (IMP)_objc_msgForward, "q@:");
  CHECK_EQUAL([NEW(Host) origin], -1);
  CHECK_NOTES("forward:origin");
}

static double handle_arguments(id self, SEL selector, long a, long b, long c, long d, double e,
                               Large stacked) {
  note("%s %ld%ld%ld%ld %g %ld", object_getClassName(self), a, b, c, d, e, stacked.values[5]);
  return 2.5;
}

TEST(the_handler_receives_the_arguments_intact) {
  objc_setForwardHandler((void *)handle_arguments, (void *)handle_large);
  __typeof__(handle_arguments) *send = (__typeof__(handle_arguments) *)objc_msgSend;
  CHECK(send(NEW(Host), @selector(missing), 1, 2, 3, 4, 0.5, (Large){{[5] = 6}}) == 2.5);
  CHECK_NOTES("Host 1234 0.5 6");
}

#ifdef __x86_64__
TEST(struct_returns_go_to_their_own_handler) {
  install_handlers();
  Host *host = NEW(Host);
  CHECK_EQUAL([host missingLarge:7].values[5], 7);
  CHECK_EQUAL([host missingLarge:8].values[5], 8);
  IMP imp = class_getMethodImplementation_stret([Host class], @selector(missingLarge:));
  CHECK(imp == (IMP)_objc_msgForward_stret);
  CHECK_EQUAL(((Large (*)(id, SEL, long))imp)(host, @selector(other:), 9).values[5], 9);
  CHECK_NOTES("forward-large:missingLarge: forward-large:missingLarge: forward-large:other:");
}
#endif

TEST(the_default_handlers_abort_naming_the_class_and_selector) {
  CHECK_ABORTS("-\\[Host added\\]: unrecognized selector", [NEW(Host) added]);
  CHECK_ABORTS("\\+\\[Host added\\]: unrecognized selector", [Host added]);
  CHECK_ABORTS("-\\[Host missingLarge:\\]: unrecognized selector", [NEW(Host) missingLarge:1]);
}

#pragma clang diagnostic ignored "-Wdeprecated-declarations"

TEST(flushing_caches_gives_the_resolvers_another_attempt) {
  OBJC_UNRETAINED Class flushed[] = {[Resolving class], Nil, [Host class], Nil};
  for (int i = 0; i < 4; i++) {
    CHECK(![ResolvingChild instancesRespondToSelector:@selector(added)]);
    _objc_flush_caches(flushed[i]);
  }
  CHECK_NOTES("-ResolvingChild -ResolvingChild -ResolvingChild");
}
