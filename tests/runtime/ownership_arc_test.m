// What ARC's generated code relies on.
#include "tests/runtime/support/support.h"

@interface Maker : NSObject {
 @public
  id strong;
  __weak id weak;
}
@end
@implementation Maker
- (id)make:(const char *)name {
  return new_tracked(name);
}
- (void)make:(const char *)name into:(__autoreleasing id *)result {
  *result = new_tracked(name);
}
@end

// ThreadSanitizer ends each function with a call of its own, so there is no tail call.
#if !__has_feature(thread_sanitizer)
TEST(a_returned_object_skips_the_pool) {
  Maker *maker = [Maker new];
  for (int round = 0; round < 2; round++) {
    {
      PRECISE id object = [maker make:"kept"];
      CHECK(object != nil);
    }
    [maker make:"ignored"];
    CHECK_NOTES("~kept ~ignored");
  }
}
#endif

TEST(an_out_parameter_lives_until_the_pool_is_popped) {
  @autoreleasepool {
    id result = nil;
    [[Maker new] make:"a" into:&result];
    result = nil;
    CHECK_NOTES("");
  }
  CHECK_NOTES("~a");
}

TEST(ivars_are_released_with_their_owner) {
  PRECISE Maker *maker = [Maker new];
  maker->strong = new_tracked("a");
  maker->weak = maker->strong;
  CHECK_NOTES("");
  maker = nil;
  CHECK_NOTES("~a");
}

TEST(set_ivar_follows_known_ownership) {
  PRECISE Maker *maker = [Maker new];
  Ivar strong = class_getInstanceVariable([Maker class], "strong");
  Ivar weak = class_getInstanceVariable([Maker class], "weak");
  @autoreleasepool {
    object_setIvar(maker, strong, new_tracked("a"));
    object_setIvarWithStrongDefault(maker, weak, maker->strong);
    CHECK(object_getIvar(maker, weak) == object_getIvar(maker, strong));
  }
  CHECK_NOTES("");
  object_setIvar(maker, strong, nil);
  CHECK_NOTES("~a");
  CHECK(object_getIvar(maker, weak) == nil);
}

TEST(getting_a_weak_ivar_is_a_weak_load) {
  PRECISE Maker *maker = [Maker new];
  PRECISE Tracked *target = new_tracked("a");
  maker->weak = target;
  target.farewell = ^(__unsafe_unretained id dying) {
    CHECK(object_getIvar(maker, class_getInstanceVariable([Maker class], "weak")) == nil);
  };
  target = nil;
  CHECK_NOTES("~a");
}

@interface LaidOut : Grown {
  char _flag;
  id _first;
  long _number;
  __weak id _weak;
  id _pair[2];
  __unsafe_unretained id _unretained;
}
@end
@implementation LaidOut
@end

TEST(layouts_cover_the_classes_own_ivars_and_survive_sliding) {
  CHECK_TEXT((const char *)class_getIvarLayout([LaidOut class]), "\x11\x22");
  CHECK_TEXT((const char *)class_getWeakIvarLayout([LaidOut class]), "\x31");
  CHECK(class_getIvarLayout([Host class]) == NULL);
}

TEST(ownership_is_found_in_a_slid_superclass) {
  PRECISE id object = [make_subclass([LaidOut class], "LaidOutChild") new];
  Class cls = [object class];
  object_setIvar(object, class_getInstanceVariable(cls, "_first"), new_tracked("strong"));
  object_setIvar(object, class_getInstanceVariable(cls, "_weak"), new_tracked("weak"));
  object_setIvarWithStrongDefault(object, class_getInstanceVariable(cls, "_unretained"),
                                  new_tracked("unretained"));
  CHECK_NOTES("~weak ~unretained");
  CHECK(object_getIvar(object, class_getInstanceVariable(cls, "_weak")) == nil);
  object = nil;
  CHECK_NOTES("~strong");
}

TEST(a_copied_object_retains_strong_ivars_and_registers_weak_ones) {
  PRECISE Maker *original = [Maker new];
  original->strong = new_tracked("a");
  original->weak = original->strong;
  PRECISE Maker *copy = copy_bytes_of(original);
  original = nil;
  CHECK(copy->weak == copy->strong);
  CHECK_NOTES("");
  copy->strong = nil;
  CHECK_NOTES("~a");
  CHECK(copy->weak == nil);
}
