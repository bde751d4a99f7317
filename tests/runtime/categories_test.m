// Categories, in the class's own image and in images that arrive later.
#include "tests/runtime/support/support.h"

@interface Extended : NSObject
@end
@implementation Extended
- (long)origin {
  return 0;
}
@end

@interface Extended (Colored)
@property(nonatomic, strong) id color;
@end
@implementation Extended (Colored)
- (long)origin {
  return 1;
}
- (id)color {
  return objc_getAssociatedObject(self, _cmd);
}
- (void)setColor:(id)color {
  objc_setAssociatedObject(self, @selector(color), color, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}
@end

@interface HostChild : Host
@end
@implementation HostChild
@end

TEST(a_category_method_beats_the_classes_own) { CHECK_EQUAL([NEW(Extended) origin], 1); }

TEST(a_category_property_can_be_keyed_on_its_getter) {
  Extended *extended = NEW(Extended);
  id color = NEW(NSObject);
  extended.color = color;
  CHECK(extended.color == color);
}

TEST(the_category_loaded_last_wins_over_warm_caches) {
  Host *host = NEW(Host);
  Host *child = NEW(HostChild);
  CHECK_EQUAL([host origin] + [child origin] + [HostChild origin], 0);
  open_plugin("first_category");
  CHECK([host origin] == 1 && [child origin] == 1 && [HostChild origin] == 1);
  open_plugin("second_category");
  CHECK([host origin] == 2 && [child origin] == 2 && [HostChild origin] == 1);
}

TEST(the_category_loaded_last_wins_on_a_class_not_yet_used) {
  open_plugin("second_category");
  open_plugin("first_category");
  CHECK_EQUAL([NEW(Host) origin], 1);
}

TEST(hidden_methods_stay_in_the_list_after_the_one_that_wins) {
  open_plugin("first_category");
  open_plugin("second_category");
  Host *host = NEW(Host);
  FREED Method *methods = class_copyMethodList([Host class], NULL);
  take_notes();
  for (Method *method = methods; *method; method++) {
    if (method_getName(*method) != @selector(origin)) continue;
    note("%ld", ((long (*)(id, Method))method_invoke)(host, *method));
  }
  CHECK_NOTES("2 1 0");
}

TEST(categories_are_attached_before_their_load_runs) {
  CHECK_EQUAL([Host origin], 0);
  open_plugin("first_category");
  CHECK_NOTES("origin=1");
}

TEST(a_category_adds_protocols_and_properties) {
  Class meta = object_getClass([Host class]);
  CHECK(!class_getProperty([Host class], "added"));
  open_plugin("first_category");
  CHECK([HostChild conformsToProtocol:objc_getProtocol("FromPlugin")]);
  CHECK(class_getProperty([Host class], "added") && !class_getProperty(meta, "added"));
  CHECK(class_getProperty(meta, "addedToClass"));
  CHECK(!class_getProperty([Host class], "addedToClass"));
}

TEST(a_category_replaces_cached_misses_in_subclasses) {
  Host *child = NEW(HostChild);
  CHECK(![child respondsToSelector:@selector(added)]);
  open_plugin("first_category");
  CHECK([child respondsToSelector:@selector(added)]);
  CHECK_EQUAL([child added], 11);
}

TEST(a_category_on_the_root_replaces_cached_misses_in_metaclasses) {
  CHECK(![HostChild respondsToSelector:@selector(addedToRoot)]);
  open_plugin("first_category");
  CHECK([HostChild respondsToSelector:@selector(addedToRoot)]);
  CHECK_EQUAL(send_for_number([HostChild class], @selector(addedToRoot)), 13);
}

TEST(adding_a_method_that_a_category_supplies_fails) {
  CHECK(!class_addMethod([Extended class], @selector(color), imp_returning(0), "@@:"));
}
