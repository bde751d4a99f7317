// Tagged pointers.
#include "tests/runtime/support/support.h"

@interface Small : NSObject {
  id _unreachable;
}
@end
@implementation Small
- (long)payload {
  return _objc_getTaggedPointerSignedValue(self);
}
- (Large)large {
  return (Large){{[5] = [self payload]}};
}
- (instancetype)retain {
  note("retain");
  return self;
}
- (oneway void)release {
  note("release");
}
@end

static id make_small(unsigned tag, long payload) {
  _objc_registerTaggedPointerClass((objc_tag_index_t)tag, [Small class]);
  return _objc_makeTaggedPointer((objc_tag_index_t)tag, (uintptr_t)payload);
}

TEST(every_tag_dispatches_to_its_class) {
  for (unsigned tag = 0; tag <= OBJC_TAG_Last52BitPayload; tag++) {
    if (tag == OBJC_TAG_Last60BitPayload + 1) continue;
    CHECK(_objc_getClassForTag((objc_tag_index_t)tag) == Nil);
    Small *small = make_small(tag, -5);
    CHECK(_objc_getClassForTag((objc_tag_index_t)tag) == [Small class]);
    CHECK_EQUAL(_objc_getTaggedPointerTag(small), tag);
    CHECK(object_getClass(small) == [Small class] && !object_isClass(small));
    CHECK([small class] == [Small class] && [small isKindOfClass:[NSObject class]]);
    CHECK([small payload] == -5 && [small large].values[5] == -5);
  }
}

TEST(counting_does_nothing) {
  id small = make_small(1, 5);
  @autoreleasepool {
    CHECK(objc_retain(small) == small && objc_autorelease(small) == small);
    CHECK(objc_retainAutoreleasedReturnValue(objc_autoreleaseReturnValue(small)) == small);
    CHECK(_objc_rootRetain(small) == small && _objc_rootTryRetain(small));
    objc_release(small);
    _objc_rootRelease(small);
  }
  CHECK_NOTES("");
}

TEST(a_weak_variable_keeps_a_tagged_pointer_forever) {
  id small = make_small(1, 5);
  __weak id weak = small;
  objc_release(small);
  __weak id copy = weak;
  CHECK(weak == small && copy == small);
}

TEST(copying_returns_the_pointer_and_ivar_access_gives_nil) {
  id small = make_small(1, 5);
  CHECK(object_copy(small, 0) == small);
  Ivar ivar = class_getInstanceVariable([Small class], "_unreachable");
  object_setIvar(small, ivar, small);
  CHECK(object_getIvar(small, ivar) == nil && object_getIndexedIvars(small) == NULL);
  CHECK(!object_setInstanceVariable(small, "_unreachable", nil));
}

TEST(a_tagged_pointer_can_own_be_and_lock_an_association) {
  id small = make_small(1, 5);
  @synchronized(small) {
    objc_setAssociatedObject(small, "key", small, OBJC_ASSOCIATION_RETAIN);
  }
  CHECK(objc_getAssociatedObject(small, "key") == small);
  CHECK(objc_getAssociatedObject(make_small(1, 6), "key") == nil);
}

TEST(an_invalid_tag_or_a_second_class_aborts) {
  CHECK_ABORTS("tag index 7 is invalid", make_small(7, 0));
  CHECK_ABORTS("tag index 264 is invalid", make_small(264, 0));
  _objc_registerTaggedPointerClass((objc_tag_index_t)1, [Host class]);
  CHECK_ABORTS("tag index 1 used for two different classes .*Host.*Small", make_small(1, 0));
}

TEST(a_message_to_an_unregistered_tag_aborts_naming_the_selector) {
  CHECK_ABORTS("payload", [(id)_objc_makeTaggedPointer((objc_tag_index_t)1, 0) payload]);
}
