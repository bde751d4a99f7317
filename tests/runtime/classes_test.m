// Finding and inspecting classes, and changing an object's class.
#include "tests/runtime/support/support.h"

@protocol Striped
@end

@interface ZooAnimal : NSObject
@end
@implementation ZooAnimal
@end

@interface ZooTiger : ZooAnimal <Striped>
@end
@implementation ZooTiger
@end

TEST(a_class_is_found_by_name) {
  CHECK(objc_getClass("ZooTiger") == [ZooTiger class]);
  CHECK(objc_lookUpClass("ZooTiger") == [ZooTiger class]);
  CHECK(objc_getRequiredClass("ZooTiger") == [ZooTiger class]);
  CHECK(objc_getMetaClass("ZooTiger") == object_getClass([ZooTiger class]));
  CHECK(!objc_getClass("Unknown") && !objc_lookUpClass("Unknown") && !objc_getClass(NULL));
  CHECK_LOGS("", CHECK(!objc_getMetaClass("Unknown")));
}

TEST(a_missing_required_class_aborts_naming_it) {
  CHECK_ABORTS("Unknown", objc_getRequiredClass("Unknown"));
}

TEST(metaclasses_parallel_the_classes_and_end_at_the_root) {
  Class meta = objc_getMetaClass("ZooTiger");
  Class rootMeta = objc_getMetaClass("NSObject");
  CHECK(class_isMetaClass(meta) && !class_isMetaClass([ZooTiger class]));
  CHECK_TEXT(class_getName(meta), "ZooTiger");
  CHECK(class_getSuperclass(meta) == objc_getMetaClass("ZooAnimal"));
  CHECK(object_getClass(meta) == rootMeta && object_getClass(rootMeta) == rootMeta);
  CHECK(class_getSuperclass(rootMeta) == [NSObject class]);
  CHECK(class_getSuperclass([NSObject class]) == Nil);
  CHECK(object_isClass(meta) && object_isClass([ZooTiger class]) && !object_isClass(NEW(ZooTiger)));
}

extern char _objc_empty_vtable[] __attribute__((weak));

// Code for old deployment targets stores this address where a class keeps its flags.
TEST(the_empty_vtable_is_at_address_zero) {
  char *volatile address = _objc_empty_vtable;
  CHECK(address == NULL);
}

TEST(nil_has_a_name_and_no_class) {
  CHECK_TEXT(class_getName(Nil), "nil");
  CHECK_TEXT(object_getClassName(nil), "nil");
  CHECK(!object_getClass(nil) && !object_isClass(nil));
  CHECK(!class_getSuperclass(Nil) && !class_isMetaClass(Nil) && !class_getVersion(Nil));
}

TEST(a_version_belongs_to_one_class) {
  class_setVersion([ZooAnimal class], 3);
  CHECK_EQUAL(class_getVersion([ZooAnimal class]), 3);
  CHECK_EQUAL(class_getVersion([ZooTiger class]), 0);
}

TEST(the_class_list_has_unused_classes_and_no_metaclasses) {
  unsigned count = 0;
  FREED OBJC_UNRETAINED Class *classes = objc_copyClassList(&count);
  CHECK(classes[count] == Nil);
  CHECK(list_contains(classes, (__bridge void *)[ZooTiger class]));
  CHECK(!list_contains(classes, (__bridge void *)objc_getMetaClass("ZooTiger")));
  CHECK_EQUAL(objc_getClassList(NULL, 0), count);

  OBJC_UNRETAINED Class few[3] = {Nil};
  CHECK_EQUAL(objc_getClassList(few, 2), count);
  CHECK(few[0] && few[1] && !few[2]);
}

static const char *enumerate(const void *image, const char *prefix, Protocol *protocol,
                             Class superclass) {
  objc_enumerateClasses(image, prefix, protocol, superclass, ^(Class cls, BOOL *stop) {
    note("%s", class_getName(cls));
  });
  return take_notes();
}

TEST(enumeration_filters_by_image_prefix_protocol_and_superclass) {
  make_subclass([ZooAnimal class], "ZooMade");
  CHECK_TEXT(enumerate(NULL, "Zoo", nil, Nil), "ZooAnimal ZooTiger");
  CHECK_TEXT(enumerate(NULL, NULL, @protocol(Striped), Nil), "ZooTiger");
  CHECK_TEXT(enumerate(NULL, NULL, nil, [ZooAnimal class]), "ZooTiger");
  CHECK_TEXT(enumerate(OBJC_DYNAMIC_CLASSES, "Zoo", nil, Nil), "ZooMade");
  CHECK_TEXT(enumerate(open_plugin("shared_names"), NULL, nil, Nil), "PluginAdopter");
}

// The runtime calls this, and an optimizer would like to make its last call a jump.
@interface EnumeratesLast : NSObject
@end
@implementation EnumeratesLast
+ (void)initialize {
  objc_enumerateClasses(NULL, "ZooT", nil, Nil, ^(Class cls, BOOL *stop) {
    note("found");
  });
}
@end

TEST(enumeration_finds_the_callers_image_from_tail_position) {
  [EnumeratesLast class];
  CHECK_NOTES("found");
}

TEST(enumeration_can_be_stopped) {
  objc_enumerateClasses(NULL, "Zoo", nil, Nil, ^(Class cls, BOOL *stop) {
    note("visited");
    *stop = YES;
  });
  CHECK_NOTES("visited");
}

static objc_hook_getClass previous_class_hook;

static BOOL supply_alias(const char *name, OBJC_UNRETAINED Class *cls) {
  note("%s", name);
  if (strcmp(name, "Alias") != 0) return previous_class_hook(name, cls);
  *cls = [ZooTiger class];
  return YES;
}

TEST(the_class_hook_is_asked_only_for_unknown_names) {
  objc_setHook_getClass(supply_alias, &previous_class_hook);
  CHECK(objc_getClass("ZooAnimal") && !objc_getClass("Unknown"));
  CHECK(objc_getClass("Alias") == [ZooTiger class]);
  CHECK_NOTES("Unknown Alias");
}

static BOOL look_up_again(const char *name, OBJC_UNRETAINED Class *cls) {
  note("%s", name);
  CHECK(!objc_getClass("First") && !objc_getClass("Second"));
  return NO;
}

TEST(the_class_hook_is_not_asked_for_a_name_it_is_already_working_on) {
  objc_setHook_getClass(look_up_again, &previous_class_hook);
  CHECK(!objc_getClass("First"));
  CHECK_NOTES("First Second");
}

TEST(changing_class_returns_the_old_one_and_redirects_messages) {
  PRECISE id object = NEW(NSObject);
  CHECK(object_setClass(object, [Host class]) == [NSObject class]);
  CHECK_EQUAL([object origin], 0);
  CHECK(object_setClass(nil, [Host class]) == Nil);
}

TEST(changing_class_keeps_weak_references_and_associations) {
  PRECISE id object = [NSObject new];
  __weak id weak = object;
  @autoreleasepool {
    objc_setAssociatedObject(object, "key", AUTORELEASED(new_tracked("a")),
                             OBJC_ASSOCIATION_RETAIN);
    object_setClass(object, [Host class]);
    CHECK(weak == object);
  }
  CHECK_NOTES("");
  RELEASE(object);
  CHECK_NOTES("~a");
  CHECK(weak == nil);
}

#if !__has_feature(objc_arc)
TEST(changing_class_loses_no_retain_that_races_with_it) {
  enum { kRetains = 20000 };
  __unsafe_unretained id object = NEW(NSObject);
  pthread_t changer = start_thread(^{
    Class classes[] = {[NSObject class], [Host class]};
    for (int i = 0; i < kRetains; i++) object_setClass(object, classes[i % 2]);
  });
  for (int i = 0; i < kRetains; i++) [object retain];
  join_thread(changer);
  CHECK(object_getClass(object) == [Host class]);
  CHECK_EQUAL([object retainCount], kRetains + 1);
  for (int i = 0; i < kRetains; i++) [object release];
}
#endif
