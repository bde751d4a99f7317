// Classes made, duplicated and disposed of at run time.
#include "tests/runtime/support/support.h"

static Class allocate(const char *name) { return objc_allocateClassPair([Host class], name, 0); }

TEST(a_pair_is_found_by_name_only_once_registered) {
  char name[] = "Made";
  Class cls = allocate(name);
  name[0] = 'X';
  CHECK(objc_getClass("Made") == Nil);
  objc_registerClassPair(cls);
  CHECK(objc_getClass("Made") == cls);
  CHECK(class_getSuperclass(object_getClass(cls)) == objc_getMetaClass("Host"));
  CHECK_EQUAL([NEW(cls) origin], 0);
}

TEST(allocating_fails_for_a_taken_name_or_an_unregistered_superclass) {
  CHECK(allocate("Host") == Nil);
  OBJC_UNRETAINED Class unregistered = allocate("Unregistered");
  CHECK(objc_allocateClassPair(unregistered, "Made", 0) == Nil);
  objc_disposeClassPair(unregistered);
}

TEST(a_nil_superclass_makes_a_root) {
  OBJC_UNRETAINED Class root = make_subclass(Nil, "MadeRoot");
  OBJC_UNRETAINED Class meta = objc_getMetaClass("MadeRoot");
  CHECK(class_getSuperclass(root) == Nil && class_getSuperclass(meta) == root);
  CHECK(object_getClass(meta) == meta);
  CHECK_EQUAL(class_getInstanceSize(root), sizeof(Class));
  add_method_returning(root, @selector(added), 4);
  CHECK_EQUAL([root added], 4);
}

TEST(registering_twice_only_logs) {
  Class cls = make_subclass([Host class], "Made");
  CHECK_LOGS("Made.* already registered", objc_registerClassPair(cls));
}

TEST(added_ivars_are_aligned_from_the_unrounded_size) {
  Class cls = objc_allocateClassPair([Grown class], "Made", 0);
  CHECK(class_addIvar(cls, "byte", 1, 0, "c"));
  CHECK(class_addIvar(cls, "vector", 16, 4, "[4f]"));
  CHECK(class_addIvar(cls, "last", 2, 1, "s"));
  objc_registerClassPair(cls);
  FREED Ivar *ivars = class_copyIvarList(cls, NULL);
  for (Ivar *ivar = ivars; *ivar; ivar++)
    note("%s@%td", ivar_getName(*ivar), ivar_getOffset(*ivar));
  CHECK_NOTES("byte@35 vector@48 last@64");
  CHECK_EQUAL(class_getInstanceSize(cls), 72);
}

TEST(adding_an_ivar_is_refused_for_duplicates_metaclasses_and_registered_classes) {
  Class cls = allocate("Made");
  CHECK(class_addIvar(cls, "value", 8, 3, "@"));
  CHECK(!class_addIvar(cls, "value", 8, 3, "@"));
  CHECK(!class_addIvar(cls, "huge", (size_t)1 << 32, 3, "?"));
  CHECK(!class_addIvar(object_getClass(cls), "other", 8, 3, "@"));
  objc_registerClassPair(cls);
  CHECK(!class_addIvar(cls, "other", 8, 3, "@"));
  CHECK(!class_addIvar([Host class], "other", 8, 3, "@") && !class_addIvar(Nil, "a", 8, 3, "@"));
  CHECK_EQUAL(class_getInstanceSize(cls), 16);
}

TEST(layouts_can_be_set_only_before_registering) {
  Class cls = allocate("Made");
  class_setIvarLayout(cls, (const uint8_t *)"\x01");
  class_setWeakIvarLayout(cls, (const uint8_t *)"\x11");
  objc_registerClassPair(cls);
  CHECK_LOGS("ivar layout.*Made", {
    class_setIvarLayout(cls, (const uint8_t *)"\x02");
    class_setWeakIvarLayout(cls, (const uint8_t *)"\x02");
    CHECK_TEXT((const char *)class_getIvarLayout(cls), "\x01");
    CHECK_TEXT((const char *)class_getWeakIvarLayout(cls), "\x11");
  });
}

TEST(a_pair_has_the_extra_bytes_it_asked_for) {
  Class cls = objc_allocateClassPair([Host class], "Made", 64);
  objc_registerClassPair(cls);
  CHECK(memcmp(object_getIndexedIvars(cls), (char[64]){0}, 64) == 0);
  memset(object_getIndexedIvars(cls), 0xff, 64);
  memset(object_getIndexedIvars(object_getClass(cls)), 0xff, 64);
  CHECK([NEW(cls) origin] == 0 && [cls origin] == 0);
}

TEST(a_disposed_name_can_be_used_again_without_stale_methods) {
  for (long round = 0; round < 50; round++) {
    OBJC_UNRETAINED Class cls = make_subclass([Host class], "Made");
    add_method_returning(cls, @selector(origin), round);
    @autoreleasepool {
      CHECK_EQUAL([NEW(cls) origin], round);
    }
    objc_disposeClassPair(cls);
    CHECK(objc_getClass("Made") == Nil);
  }
  add_method_returning([Host class], @selector(added), 1);
  CHECK_EQUAL([NEW(Host) added], 1);
}

TEST(disposing_of_a_compiled_class_a_metaclass_or_a_superclass_logs_and_does_nothing) {
  Class parent = make_subclass([Host class], "MadeParent");
  Class child = make_subclass(parent, "MadeChild");
  CHECK_LOGS("Host", objc_disposeClassPair([Host class]); CHECK(objc_getClass("Host")));
  CHECK_LOGS("MadeChild.*metaclass", objc_disposeClassPair(object_getClass(child));
             CHECK(objc_getClass("MadeChild")));
  CHECK_LOGS("MadeParent.*subclass", objc_disposeClassPair(parent);
             CHECK(objc_getClass("MadeParent") && [NEW(child) origin] == 0));
}

TEST(a_duplicate_shares_the_metaclass_and_has_methods_of_its_own) {
  Class duplicate = objc_duplicateClass([Host class], "HostTwin", 0);
  CHECK(objc_getClass("HostTwin") == duplicate);
  CHECK(class_getSuperclass(duplicate) == [NSObject class]);
  CHECK(object_getClass(duplicate) == objc_getMetaClass("Host"));
  method_setImplementation(class_getInstanceMethod(duplicate, @selector(origin)), imp_returning(5));
  CHECK_EQUAL([NEW(duplicate) origin], 5);
  CHECK_EQUAL([NEW(Host) origin], 0);
}

TEST(a_duplicate_shares_properties_and_lists_the_same_methods_in_the_same_order) {
  open_plugin("first_category");
  Class duplicate = objc_duplicateClass([Host class], "HostTwin", 0);
  CHECK_EQUAL([NEW(duplicate) origin], 1);
  CHECK(class_getProperty(duplicate, "added") == class_getProperty([Host class], "added"));
  FREED Method *originals = class_copyMethodList([Host class], NULL);
  FREED Method *copies = class_copyMethodList(duplicate, NULL);
  for (int i = 0; originals[i]; i++) {
    CHECK(copies[i] != originals[i]);
    CHECK(method_getImplementation(copies[i]) == method_getImplementation(originals[i]));
  }
}

#pragma clang diagnostic ignored "-Wdeprecated-declarations"

TEST(a_class_can_be_given_another_superclass) {
  Class stepparent = make_subclass([NSObject class], "Stepparent");
  add_method_returning(stepparent, @selector(origin), 5);
  Class cls = make_subclass([Host class], "Made");
  id object = NEW(make_subclass(cls, "MadeChild"));
  CHECK([object origin] == 0 && [cls respondsToSelector:@selector(origin)]);

  CHECK(class_setSuperclass(cls, stepparent) == [Host class]);
  CHECK([object origin] == 5 && ![cls respondsToSelector:@selector(origin)]);
  CHECK(![object respondsToSelector:@selector(added)]);
  add_method_returning(stepparent, @selector(added), 6);
  CHECK_EQUAL([object added], 6);
  CHECK_ABORTS("Stepparent cannot be made a subclass of Made",
               class_setSuperclass(stepparent, cls));
}

TEST(a_cycle_of_superclasses_aborts_instead_of_hanging) {
  Class parent = make_subclass([NSObject class], "Made");
  Class cls = make_subclass(parent, "MadeChild");
  void **words = (__bridge void *)cls;
  CHECK_ABORTS("Memory corruption", words[1] = words;
               class_getInstanceMethod(cls, @selector(hash)));
  CHECK_ABORTS("Memory corruption", words[1] = words;
               add_method_returning(parent, @selector(added), 1));
}
