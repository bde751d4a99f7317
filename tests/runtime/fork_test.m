// The runtime in the child of a fork. CHECK_LOGS and CHECK_ABORTS do the forking.
#include <objc/objc-sync.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/runtime/support/support.h"

@interface InitializedLate : NSObject
@end
@implementation InitializedLate
+ (void)initialize {
  note("initialize");
}
@end

@interface InitializedSlowly : NSObject
@end
@implementation InitializedSlowly
+ (void)initialize {
  reach_step(1);
  await_step(2);
}
@end

@interface WithoutInitialize : NSObject
@property(atomic, strong) id value;
@end
@implementation WithoutInitialize
@end

static void with_second_thread(void (^body)(void)) {
  pthread_t thread = start_thread(^{
    await_step(1);
  });
  body();
  reach_step(1);
  join_thread(thread);
}

// ThreadSanitizer has a thread of its own.
#if !__has_feature(thread_sanitizer)
TEST(the_child_of_one_thread_may_initialize_classes) {
  CHECK_LOGS("", [InitializedLate class]; CHECK_NOTES("initialize"));
}
#endif

TEST(the_child_of_several_threads_aborts_on_a_classes_own_initialize) {
  with_second_thread(^{
    CHECK_ABORTS("InitializedLate initialize.*fork", [InitializedLate class]);
  });
}

TEST(the_child_of_several_threads_may_use_a_class_without_initialize) {
  with_second_thread(^{
    CHECK_LOGS("", CHECK(NEW(WithoutInitialize) != nil));
  });
}

static void note_initialize(id self, SEL selector) { note("root"); }

TEST(the_child_of_several_threads_skips_an_initialize_inherited_from_the_root) {
  class_replaceMethod(objc_getMetaClass("NSObject"), @selector(initialize), (IMP)note_initialize,
                      "");
  with_second_thread(^{
    take_notes();
    CHECK_LOGS("", [WithoutInitialize class]; CHECK_NOTES(""));
  });
}

TEST(the_child_aborts_rather_than_wait_for_a_thread_that_is_gone) {
  pthread_t thread = start_thread(^{
    [InitializedSlowly class];
  });
  await_step(1);
  CHECK_ABORTS("InitializedSlowly initialize.*fork", [InitializedSlowly class]);
  reach_step(2);
  join_thread(thread);
}

static void take_every_lock(WithoutInitialize *shared, const char *className) {
  @autoreleasepool {
    Class cls = make_subclass([Host class], className);
    add_method_returning(cls, sel_registerName(className), 7);
    PRECISE id object = NEW(cls);
    CHECK_EQUAL(send_for_number(object, sel_registerName(className)), 7);
    __weak id weak = shared;
    CHECK(weak == shared);
    objc_setAssociatedObject(shared, className, object, OBJC_ASSOCIATION_RETAIN);
    shared.value = object;
    @synchronized(shared) {
      CHECK(shared.value != nil);
    }
  }
}

TEST(the_child_can_use_a_runtime_that_other_threads_were_using) {
  static atomic_bool finished;
  WithoutInitialize *shared = NEW(WithoutInitialize);
  take_every_lock(shared, "MadeFirst");
  pthread_t thread = start_thread(^{
    for (int i = 0; i < 3000 && !finished; i++) {
      char name[32];
      snprintf(name, sizeof name, "MadeInParent%d", i);
      take_every_lock(shared, name);
    }
  });
  for (int i = 0; i < 10; i++) CHECK_LOGS("", take_every_lock(shared, "MadeInChild"));
  finished = true;
  join_thread(thread);
  shared.value = nil;
}

TEST(the_child_forgets_synchronized_locks) {
  id object = NEW(NSObject);
  @synchronized(object) {
    CHECK_LOGS("", {
      CHECK_EQUAL(objc_sync_exit(object), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
      CHECK_EQUAL(objc_sync_enter(object), OBJC_SYNC_SUCCESS);
      CHECK_EQUAL(objc_sync_exit(object), OBJC_SYNC_SUCCESS);
    });
  }
}

static const void *held_during_exit;

static void fork_and_end(int status, void *unused) {
  __unsafe_unretained id held = (__bridge id)held_during_exit;
  const pid_t child = fork();
  if (child == 0) _exit(objc_sync_exit(held) == OBJC_SYNC_NOT_OWNING_THREAD_ERROR ? 0 : 1);
  _exit(waitpid(child, &status, 0) == child && status == 0 ? 0 : 1);
}

// A handler that is added this late runs after every library's destructors.
__attribute__((destructor)) static void add_last_exit_handler(void) {
  if (held_during_exit) on_exit(fork_and_end, NULL);
}

TEST(a_fork_at_the_very_end_of_exit_is_prepared_for_too) {
  held_during_exit = (__bridge void *)[NSObject class];
  objc_sync_enter([NSObject class]);
  exit(1);
}
