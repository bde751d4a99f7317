// Weak variables, as the compiler uses them.
#include "tests/runtime/support/support.h"

static bool is_nil(__weak id *variable) {
  @autoreleasepool {
    return *variable == nil;
  }
}

TEST(a_weak_variable_is_zeroed_and_does_not_own) {
  PRECISE id object = new_tracked("a");
  __weak id weak = object;
  __weak id copy = weak;
  CHECK(!is_nil(&weak) && !is_nil(&copy));
  RELEASE(object);
  CHECK_NOTES("~a");
  CHECK(is_nil(&weak) && is_nil(&copy));
}

TEST(a_reassigned_weak_variable_forgets_its_old_target) {
  PRECISE id first = [NSObject new];
  PRECISE id second = NEW(NSObject);
  __weak id weak = first;
  weak = second;
  RELEASE(first);
  CHECK(weak == second);
}

TEST(any_number_of_weak_variables_can_share_a_target) {
  enum { kCount = 5000 };
  static __weak id variables[kCount];
  PRECISE id object = [NSObject new];
  PRECISE id survivor = NEW(NSObject);
  for (int i = 0; i < kCount; i++) variables[i] = object;
  for (int i = 0; i < kCount; i += 3) variables[i] = survivor;
  RELEASE(object);
  for (int i = 0; i < kCount; i++) CHECK_EQUAL(is_nil(&variables[i]), i % 3 != 0);
}

TEST(a_load_gives_nil_once_deallocation_starts_though_the_variable_is_not_yet_zeroed) {
  static __weak id weak;
  PRECISE Tracked *object = new_tracked("a");
  weak = object;
  object.farewell = ^(OBJC_UNRETAINED id dying) {
    CHECK(is_nil(&weak));
    CHECK(*(void **)(void *)&weak == (__bridge void *)dying);
  };
  RELEASE(object);
  CHECK_NOTES("~a");
}

TEST(a_class_can_be_held_weakly) {
  __weak id weak = [Host class];
  CHECK(weak == [Host class]);
}

TEST(a_load_racing_with_the_last_release_gives_a_live_object_or_nil) {
  static __weak Tracked *weak;
  on_threads(3, ^(int index) {
    for (int i = 0; i < 5000; i++) {
      @autoreleasepool {
        if (index == 0) weak = NEW(Tracked);
        Tracked *loaded = weak;
        CHECK(!loaded || [loaded isMemberOfClass:[Tracked class]]);
      }
    }
  });
  CHECK(is_nil(&weak));
}

TEST(racing_stores_to_one_variable_leave_it_registered_once) {
  static __weak id weak;
  on_threads(3, ^(int index) {
    for (int i = 0; i < 3000; i++) {
      PRECISE id object = [NSObject new];
      weak = object;
      RELEASE(object);
    }
  });
  CHECK(is_nil(&weak));
}
