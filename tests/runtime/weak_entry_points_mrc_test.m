// The functions behind weak variables, on dying targets and on classes that count for themselves.
#include "tests/runtime/support/support.h"

static id variable;
static id other;

static void while_dying(void (^body)(id dying)) {
  Tracked *object = new_tracked("a");
  objc_initWeak(&variable, object);
  object.farewell = body;
  [object release];
  CHECK_NOTES("~a");
}

TEST(a_weak_variable_holds_the_real_pointer) {
  id object = NEW(NSObject);
  CHECK(objc_initWeak(&variable, object) == object && variable == object);
  CHECK(objc_storeWeak(&variable, nil) == nil && variable == nil);
}

TEST(one_load_retains_and_the_other_autoreleases) {
  id object = NEW(NSObject);
  objc_storeWeak(&variable, object);
  @autoreleasepool {
    CHECK(objc_loadWeak(&variable) == object && objc_loadWeakRetained(&variable) == object);
    CHECK_EQUAL([object retainCount], 3);
  }
  CHECK_EQUAL([object retainCount], 2);
  [object release];
}

TEST(a_destroyed_variable_is_not_written_again) {
  id object = [NSObject new];
  objc_initWeak(&variable, object);
  objc_destroyWeak(&variable);
  [object release];
  CHECK(variable == object);
}

TEST(storing_a_dying_object_aborts_naming_it_and_its_class) {
  const char *message = "Cannot form weak reference to instance \\(0x[0-9a-f]+\\) of class Tracked";
  CHECK_ABORTS(message, while_dying(^(id dying) {
                 objc_storeWeak(&other, dying);
               }));
  CHECK_ABORTS(message, while_dying(^(id dying) {
                 objc_initWeak(&other, dying);
               }));
}

TEST(the_or_nil_forms_store_nil_for_a_dying_object) {
  while_dying(^(id dying) {
    other = dying;
    CHECK(objc_initWeakOrNil(&other, dying) == nil && other == nil);
    CHECK(objc_storeWeakOrNil(&variable, dying) == nil && variable == nil);
  });
}

TEST(copying_from_a_dying_target_gives_nil) {
  while_dying(^(id dying) {
    other = dying;
    objc_copyWeak(&other, &variable);
    CHECK(other == nil);
  });
}

TEST(moving_takes_the_registration_even_of_a_dying_target) {
  while_dying(^(id dying) {
    objc_moveWeak(&other, &variable);
    CHECK(other == dying && variable == nil);
  });
  CHECK(other == nil);
}

TEST(a_variable_overwritten_behind_the_runtimes_back_is_reported_and_left_alone) {
  CHECK_LOGS("__weak variable at 0x[0-9a-f]+ holds 0x[0-9a-f]+ instead of 0x[0-9a-f]+", {
    id object = [NSObject new];
    objc_storeWeak(&variable, object);
    variable = [Host class];
    [object release];
    CHECK(variable == [Host class]);
  });
}

TEST(loading_from_a_corrupt_or_stale_variable_aborts) {
  const char *message = "Weak reference loaded from .* is not in the weak references table";
  objc_storeWeak(&variable, NEW(NSObject));
  CHECK_ABORTS(message, variable = (id)((uintptr_t)variable + 2); objc_loadWeak(&variable));
  CHECK_ABORTS(message, other = [Host class]; objc_loadWeak(&other));
}

static BOOL allows = YES;
static BOOL retains = YES;

@interface SelfCounting : NSObject
@end
@implementation SelfCounting
- (instancetype)retain {
  return [super retain];
}
- (BOOL)allowsWeakReference {
  note("allows");
  return allows;
}
- (BOOL)retainWeakReference {
  note("retains");
  return (BOOL)(retains && [super retainWeakReference]);
}
@end

TEST(a_class_that_counts_for_itself_is_asked_on_each_store_and_load) {
  id object = NEW(SelfCounting);
  objc_storeWeak(&variable, object);
  CHECK(objc_loadWeak(&variable) == object);
  retains = NO;
  CHECK(objc_loadWeak(&variable) == nil);
  allows = NO;
  CHECK(objc_storeWeakOrNil(&other, object) == nil);
  CHECK_NOTES("allows retains retains allows");
  CHECK_ABORTS("weak reference .* of class SelfCounting", objc_storeWeak(&other, object));
}

OBJC_ROOT_CLASS
@interface WeakUnaware {
  Class isa;
}
@end
@implementation WeakUnaware
@end

TEST(a_missing_weak_method_gives_nil_and_is_not_forwarded) {
  Class cls = objc_getClass("WeakUnaware");
  id object = class_createInstance(cls, 0);
  CHECK(objc_storeWeak(&variable, object) == nil);
  add_method_returning(cls, @selector(allowsWeakReference), YES);
  CHECK(objc_storeWeak(&variable, object) == object);
  CHECK(objc_loadWeakRetained(&variable) == nil);
  object_dispose(object);
  CHECK(variable == nil);
}

static id uninitialized_target;

@interface WeakInInitialize : SelfCounting
@end
@implementation WeakInInitialize
+ (void)initialize {
  on_thread(^{
    // Storing to the same variable needs whatever lock the outer store took.
    objc_storeWeak(&variable, nil);
  });
  objc_storeWeak(&other, uninitialized_target);
  note("initialized");
}
@end

TEST(a_store_that_initializes_the_class_holds_no_weak_lock_meanwhile) {
  uninitialized_target = class_createInstance(objc_getClass("WeakInInitialize"), 0);
  CHECK(objc_storeWeak(&variable, uninitialized_target) == uninitialized_target);
  CHECK_NOTES("allows initialized allows");
  [uninitialized_target release];
  CHECK(variable == nil && other == nil);
}

TEST(a_variable_that_was_initialized_twice_is_destroyed_once) {
  id object = [NSObject new];
  id variable;
  objc_initWeak(&variable, object);
  objc_initWeak(&variable, object);
  objc_destroyWeak(&variable);
  variable = object;
  [object release];
  CHECK(variable != nil);
}
