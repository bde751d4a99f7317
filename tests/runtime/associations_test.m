// Associated objects.
#include "tests/runtime/support/support.h"

static char keys[1000];

// Leaves the association as the new value's only owner.
static void associate(OBJC_UNRETAINED id owner, int key, const char *name,
                      void (^farewell)(OBJC_UNRETAINED id dying)) {
  PRECISE Tracked *value = new_tracked(name);
  value.farewell = farewell;
  objc_setAssociatedObject(owner, &keys[key], value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  RELEASE(value);
}

static const char *associated_name(OBJC_UNRETAINED id owner, int key) {
  @autoreleasepool {
    return [(Tracked *)objc_getAssociatedObject(owner, &keys[key]) name];
  }
}

static void check_policy(objc_AssociationPolicy policy, const char *held, const char *notes) {
  PRECISE id owner = [NSObject new];
  PRECISE id value = new_tracked("value");
  objc_setAssociatedObject(owner, &keys[0], value, policy);
  CHECK_TEXT(associated_name(owner, 0), held);
  RELEASE(value);
  note("|");
  RELEASE(owner);
  CHECK_NOTES(notes);
}

TEST(each_policy_holds_its_value_its_own_way) {
  check_policy(OBJC_ASSOCIATION_ASSIGN, "value", "~value |");
  check_policy(OBJC_ASSOCIATION_RETAIN_NONATOMIC, "value", "| ~value");
  check_policy(OBJC_ASSOCIATION_RETAIN, "value", "| ~value");
  check_policy(OBJC_ASSOCIATION_COPY_NONATOMIC, "copy", "~value | ~copy");
  check_policy(OBJC_ASSOCIATION_COPY, "copy", "~value | ~copy");
}

TEST(replacing_releases_the_old_value_and_nil_removes_the_key) {
  PRECISE id owner = NEW(NSObject);
  associate(owner, 0, "old", nil);
  associate(owner, 1, "other", nil);
  associate(owner, 0, "new", nil);
  CHECK_NOTES("~old");
  objc_setAssociatedObject(owner, &keys[0], nil, OBJC_ASSOCIATION_ASSIGN);
  CHECK_NOTES("~new");
  CHECK_TEXT(associated_name(owner, 0), NULL);
  CHECK_TEXT(associated_name(owner, 1), "other");
}

TEST(a_nil_owner_has_nothing_and_accepts_nil) {
  objc_setAssociatedObject(nil, &keys[0], nil, OBJC_ASSOCIATION_RETAIN);
  objc_removeAssociatedObjects(nil);
  CHECK(objc_getAssociatedObject(nil, &keys[0]) == nil);
}

TEST(null_is_a_key_like_any_other) {
  PRECISE id owner = NEW(NSObject);
  associate(owner, 0, NULL, nil);
  CHECK(objc_getAssociatedObject(owner, NULL) == nil);
  objc_setAssociatedObject(owner, NULL, [Host class], OBJC_ASSOCIATION_ASSIGN);
  CHECK(objc_getAssociatedObject(owner, NULL) == [Host class]);
}

TEST(an_owner_keeps_its_class_and_holds_many_keys_until_all_are_removed) {
  PRECISE id owner = NEW(NSObject);
  __block int released = 0;
  for (size_t key = 0; key < sizeof keys; key++) {
    associate(owner, (int)key, NULL, ^(OBJC_UNRETAINED id dying) {
      released++;
    });
  }
  CHECK(object_getClass(owner) == [NSObject class]);
  @autoreleasepool {
    for (size_t key = 0; key < sizeof keys; key++)
      CHECK(objc_getAssociatedObject(owner, keys + key));
  }
  objc_removeAssociatedObjects(owner);
  CHECK_EQUAL(released, sizeof keys);
  CHECK(objc_getAssociatedObject(owner, &keys[0]) == nil);
}

static OBJC_UNRETAINED id reentered;

@interface ReenteringCopier : NSObject
@end
@implementation ReenteringCopier
- (id)copyWithZone:(struct _NSZone *)zone {
  on_thread(^{
    associate(reentered, 1, "from-copy", nil);
  });
  return [NSObject new];
}
@end

TEST(copying_the_new_value_and_releasing_the_old_happen_outside_the_lock) {
  PRECISE id owner = NEW(NSObject);
  reentered = owner;
  associate(owner, 0, "old", ^(OBJC_UNRETAINED id dying) {
    on_thread(^{
      associate(reentered, 2, "from-dealloc", nil);
    });
  });
  objc_setAssociatedObject(owner, &keys[0], NEW(ReenteringCopier), OBJC_ASSOCIATION_COPY);
  CHECK_TEXT(associated_name(owner, 1), "from-copy");
  CHECK_TEXT(associated_name(owner, 2), "from-dealloc");
}

TEST(dealloc_can_read_associations_and_add_more) {
  PRECISE Tracked *owner = new_tracked("owner");
  associate(owner, 0, "early", nil);
  owner.farewell = ^(OBJC_UNRETAINED id dying) {
    note("read-%s", associated_name(dying, 0));
    associate(dying, 0, "late", nil);
  };
  RELEASE(owner);
  CHECK_NOTES("~owner read-early ~early ~late");
}

TEST(an_association_made_while_the_values_are_released_is_released_too) {
  PRECISE id owner = [NSObject new];
  reentered = owner;
  associate(owner, 0, "first", ^(OBJC_UNRETAINED id dying) {
    associate(reentered, 1, "second", nil);
  });
  RELEASE(owner);
  CHECK_NOTES("~first ~second");
}

TEST(disposing_of_a_class_releases_its_associations_and_its_metaclasses) {
  OBJC_UNRETAINED Class cls = make_subclass([NSObject class], "Owning");
  associate(cls, 0, "class", nil);
  associate(object_getClass(cls), 0, "meta", nil);
  CHECK_TEXT(associated_name(cls, 0), "class");
  objc_disposeClassPair(cls);
  const char *notes = take_notes();
  CHECK(strstr(notes, "~class") && strstr(notes, "~meta"));
}

TEST(an_atomic_value_can_be_read_while_another_thread_replaces_it) {
  id owner = NEW(NSObject);
  objc_setAssociatedObject(owner, &keys[0], NEW(Host), OBJC_ASSOCIATION_RETAIN);
  on_threads(3, ^(int index) {
    for (int i = 0; i < 3000; i++) {
      @autoreleasepool {
        if (index == 0) objc_setAssociatedObject(owner, keys, NEW(Host), OBJC_ASSOCIATION_RETAIN);
        CHECK([objc_getAssociatedObject(owner, keys) isMemberOfClass:[Host class]]);
      }
    }
  });
}

static objc_hook_setAssociatedObject previous_hooks[2];

static void first_hook(id object, const void *key, id value, objc_AssociationPolicy policy) {
  note("first");
  previous_hooks[0](object, key, value, policy);
}

static void second_hook(id object, const void *key, id value, objc_AssociationPolicy policy) {
  note("second");
  previous_hooks[1](object, key, value, policy);
}

TEST(set_hooks_chain_newest_first) {
  objc_setHook_setAssociatedObject(first_hook, &previous_hooks[0]);
  objc_setHook_setAssociatedObject(second_hook, &previous_hooks[1]);
  PRECISE id owner = NEW(NSObject);
  associate(owner, 0, "value", nil);
  CHECK_NOTES("second first");
  CHECK_TEXT(associated_name(owner, 0), "value");
}

// A class of the support library, as the words that clang emitted.
extern uint32_t *forbidding_class[] __asm__("OBJC_CLASS_$_Forbidding");

// Clang has no attribute for this flag of class_ro_t, so it is set before the class is first used.
static Class class_that_forbids_associations(void) {
  enum { kDataWord = 4, kForbidsAssociatedObjects = 1 << 10 };
  *forbidding_class[kDataWord] |= kForbidsAssociatedObjects;
  return objc_getClass("Forbidding");
}

TEST(a_class_that_forbids_associations_aborts_naming_the_class) {
  Class cls = class_that_forbids_associations();
  CHECK_ABORTS("class Forbidding .*not allow associated objects", associate(NEW(cls), 0, "a", nil));
  CHECK_ABORTS("class ForbiddingChild .*not allow associated objects",
               associate(NEW(make_subclass(cls, "ForbiddingChild")), 0, "a", nil));
}

#if !__has_feature(objc_arc)
TEST(only_the_atomic_policies_autorelease_what_they_return) {
  id owner = NEW(NSObject);
  id value = NEW(NSObject);
  objc_setAssociatedObject(owner, &keys[0], value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  objc_setAssociatedObject(owner, &keys[1], value, OBJC_ASSOCIATION_RETAIN);
  @autoreleasepool {
    CHECK_EQUAL([objc_getAssociatedObject(owner, &keys[0]) retainCount], 3);
    CHECK_EQUAL([objc_getAssociatedObject(owner, &keys[1]) retainCount], 4);
  }
  CHECK_EQUAL([value retainCount], 3);
}
#endif
