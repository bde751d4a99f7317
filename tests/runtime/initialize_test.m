// +initialize: its order, who waits for it, and exceptions from it.
#include "tests/runtime/support/support.h"

// What +initialize does after noting its receiver.
static void (^during_initialize)(Class cls);

@interface Starter : NSObject
@end
@implementation Starter
+ (void)initialize {
  note("%s", class_getName(self));
  if (during_initialize) during_initialize(self);
}
+ (void)ping {
}
@end

@interface StarterChild : Starter
@end
@implementation StarterChild
@end

@interface Unrelated : NSObject
@end
@implementation Unrelated
+ (void)initialize {
  note("Unrelated");
}
@end

static bool is_starter(Class cls) { return cls == objc_getClass("Starter"); }

TEST(the_superclass_initializes_first_and_its_method_is_inherited) {
  [StarterChild ping];
  [StarterChild ping];
  CHECK_NOTES("Starter StarterChild");
}

TEST(finding_and_inspecting_a_class_does_not_initialize_it) {
  Class cls = objc_getClass("Starter");
  CHECK(class_getClassMethod(cls, @selector(ping)));
  CHECK_EQUAL(class_getInstanceSize(cls), sizeof(id));
  CHECK_NOTES("");
}

TEST(each_shortcut_initializes_the_class) {
  (void)NEW(Starter);
  CHECK_NOTES("Starter");
  (void)AUTORELEASED([StarterChild alloc]);
  CHECK_NOTES("StarterChild");
  (void)[Unrelated class];
  CHECK_NOTES("Unrelated");
}

TEST(a_message_to_an_instance_initializes_its_class) {
  id instance = AUTORELEASED(class_createInstance(objc_getClass("Starter"), 0));
  (void)[instance hash];
  CHECK_NOTES("Starter");
}

TEST(other_threads_wait_even_for_a_method_that_initialize_has_called) {
  static pthread_t waiter;
  during_initialize = ^(Class cls) {
    [Starter ping];
    waiter = start_thread(^{
      [Starter ping];
      note("waiter");
    });
    linger();
    note("done");
  };
  [Starter ping];
  join_thread(waiter);
  CHECK_NOTES("Starter done waiter");
}

TEST(unrelated_classes_initialize_in_parallel) {
  during_initialize = ^(Class cls) {
    on_thread(^{
      [Unrelated class];
    });
    note("done");
  };
  [Starter ping];
  CHECK_NOTES("Starter Unrelated done");
}

TEST(a_subclass_initialized_by_its_superclass_stays_closed_until_that_is_done) {
  static pthread_t waiter;
  during_initialize = ^(Class cls) {
    if (!is_starter(cls)) return;
    [StarterChild ping];
    waiter = start_thread(^{
      (void)NEW(StarterChild);
      [StarterChild ping];
      note("waiter");
    });
    linger();
    note("done");
  };
  [Starter ping];
  join_thread(waiter);
  CHECK_NOTES("Starter StarterChild done waiter");
}

TEST(two_threads_that_enter_a_cycle_at_different_classes_do_not_deadlock) {
  Class starter = objc_getClass("Starter");
  Class other = make_subclass(objc_getClass("NSObject"), "Other");
  IMP initialize = imp_implementationWithBlock(^(Class cls) {
    reach_step(2);
    [StarterChild ping];
  });
  class_addMethod(object_getClass(other), @selector(initialize), initialize, "v@:");
  during_initialize = ^(Class cls) {
    if (!is_starter(cls)) return;
    reach_step(1);
    await_step(2);
    (void)[other hash];
    [StarterChild ping];
  };
  pthread_t thread = start_thread(^{
    await_step(1);
    (void)[other hash];
  });
  [starter ping];
  join_thread(thread);
  CHECK_NOTES("Starter StarterChild");
}

TEST(racing_threads_initialize_once) {
  during_initialize = ^(Class cls) {
    linger();
  };
  on_threads(8, ^(int index) {
    [StarterChild ping];
  });
  CHECK_NOTES("Starter StarterChild");
}

TEST(an_exception_reaches_the_sender_and_the_class_counts_as_initialized) {
  during_initialize = ^(Class cls) {
    if (is_starter(cls)) @throw NEW(Host);
  };
  @try {
    [StarterChild ping];
  } @catch (Host *thrown) {
    note("caught");
  }
  on_thread(^{
    [Starter ping];
    [StarterChild ping];
  });
  CHECK_NOTES("Starter caught StarterChild");
}

OBJC_ROOT_CLASS
@interface BareRoot
@end
@implementation BareRoot
+ (long)answer {
  return 42;
}
@end

TEST(a_root_class_without_initialize_is_given_one) {
  CHECK_EQUAL([BareRoot answer], 42);
  CHECK(class_getClassMethod(objc_getClass("BareRoot"), @selector(initialize)));
}

TEST(getting_an_implementation_initializes_the_class) {
  class_getMethodImplementation(objc_getClass("Starter"), @selector(hash));
  CHECK_NOTES("Starter");
}

TEST(changing_an_objects_class_initializes_the_new_class_first) {
  static OBJC_UNRETAINED id changing;
  PRECISE id object = NEW(NSObject);
  changing = object;
  during_initialize = ^(Class cls) {
    note("still-%s", object_getClassName(changing));
  };
  object_setClass(object, objc_getClass("Starter"));
  CHECK_NOTES("Starter still-NSObject");
}
