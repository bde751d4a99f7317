// Building and tearing down objects that have C++ ivars.
#include "tests/runtime/support/support.h"

namespace {

const char kKey = 0;
void (^during_destructor)();

template <char kName>
struct Member {
  Member() { note("%c", kName); }
  ~Member() {
    note("~%c", kName);
    if (kName == 'a' && during_destructor) during_destructor();
  }
  int value = 7;
};

struct Assigned {
  Assigned() = default;
  Assigned(const Assigned &other) : value(other.value) { note("copied"); }
  Assigned &operator=(const Assigned &other) {
    note("assigned");
    value = other.value;
    return *this;
  }
  int value = 0;
};

}  // namespace

@interface Upper : NSObject {
 @public
  Member<'a'> upper;
}
@end
@implementation Upper
- (void)dealloc {
  note("Upper");
  SUPER_DEALLOC;
}
@end

@interface Middle : Upper
@end
@implementation Middle
@end

@interface Lower : Middle {
  Member<'b'> _lower;
}
@end
@implementation Lower
- (void)dealloc {
  note("Lower");
  SUPER_DEALLOC;
}
@end

TEST(members_are_built_from_the_root_down_and_destroyed_after_the_dealloc_chain) {
  PRECISE id object = [Lower new];
  CHECK_NOTES("a b");
  RELEASE(object);
  CHECK_NOTES("Lower Upper ~b ~a");
}

TEST(a_class_made_at_run_time_inherits_construction) {
  PRECISE id object = [make_subclass([Upper class], "UpperChild") new];
  RELEASE(object);
  CHECK_NOTES("a Upper ~a");
}

TEST(a_failed_constructor_destroys_only_the_superclasses_already_built) {
  class_replaceMethod([Lower class], sel_registerName(".cxx_construct"), imp_returning(0), "@@:");
  CHECK(AUTORELEASED(class_createInstance([Lower class], 0)) == nil);
  CHECK_NOTES("a ~a");
}

TEST(associations_go_after_the_members_and_before_weak_variables_are_zeroed) {
  static __weak id weak;
  PRECISE id object = [Upper new];
  weak = object;
  PRECISE Tracked *value = new_tracked("value");
  value.farewell = ^(OBJC_UNRETAINED id dying) {
    note(*(void **)(void *)&weak ? "registered" : "zeroed");
  };
  objc_setAssociatedObject(object, &kKey, value, OBJC_ASSOCIATION_RETAIN);
  RELEASE(value);
  RELEASE(object);
  CHECK_NOTES("a Upper ~a ~value registered");
  CHECK(*(void **)(void *)&weak == nullptr);
}

TEST(a_destructor_can_read_associations_and_make_the_first_one) {
  static OBJC_UNRETAINED id dying;
  during_destructor = ^{
    PRECISE Tracked *value = new_tracked("late");
    objc_setAssociatedObject(dying, &kKey, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    CHECK(objc_getAssociatedObject(dying, &kKey) == value);
    RELEASE(value);
  };
  PRECISE id object = [Upper new];
  dying = object;
  RELEASE(object);
  CHECK_NOTES("a Upper ~a ~late");
}

TEST(copying_an_object_runs_no_constructor) {
  PRECISE Upper *original = NEW(Upper);
  original->upper.value = 9;
  PRECISE Upper *copy = copy_bytes_of(original);
  CHECK_EQUAL(copy->upper.value, 9);
  RELEASE(copy);
  CHECK_NOTES("a Upper ~a");
}

TEST(the_new_class_decides_whether_members_are_destroyed) {
  PRECISE id object = [Upper new];
  object_setClass(object, [NSObject class]);
  RELEASE(object);
  CHECK_NOTES("a");

  object = class_createInstance([NSObject class], sizeof(Member<'a'>));
  object_setClass(object, [Upper class]);
  RELEASE(object);
  CHECK_NOTES("Upper ~a");
}

@interface AssignedHolder : NSObject
@property(atomic) Assigned assigned;
@end
@implementation AssignedHolder
@end

TEST(an_atomic_property_of_class_type_uses_its_operators) {
  AssignedHolder *holder = NEW(AssignedHolder);
  Assigned assigned;
  assigned.value = 5;
  holder.assigned = assigned;
  CHECK(strstr(take_notes(), "assigned"));
  CHECK_EQUAL(holder.assigned.value, 5);
  CHECK_NOTES("copied");
}

#if !__has_feature(objc_arc)

TEST(an_object_can_live_in_the_callers_memory) {
  alignas(16) char bytes[32] = {};
  id object = objc_constructInstance([Lower class], bytes);
  CHECK(object == (id)bytes && object_getClass(object) == [Lower class]);
  __weak id weak = object;
  objc_setAssociatedObject(object, &kKey, [new_tracked("value") autorelease],
                           OBJC_ASSOCIATION_COPY);
  CHECK(objc_destructInstance(object) == bytes);
  CHECK_NOTES("a b ~b ~a ~copy");
  CHECK(weak == nil);
  CHECK(!objc_constructInstance(Nil, bytes) && !objc_constructInstance([Lower class], nullptr));
  CHECK(!objc_destructInstance(nil));
}

TEST(disposing_destroys_members_without_sending_dealloc) {
  CHECK(object_dispose([Lower new]) == nil);
  CHECK_NOTES("a b ~b ~a");
  CHECK(!object_dispose(nil) && !object_copy(nil, 0) && !class_createInstance(Nil, 0));
}

#endif
