// Images: +load, duplicate and absent classes, and finding what an image holds.
#include <dlfcn.h>

#include "tests/runtime/support/support.h"

// Volatile, or the optimizer would run the constructor at compile time.
static volatile bool loaded;
static bool loaded_before_constructor;
static bool pooled_object_died;

@interface DiesInLoadPool : NSObject
@end
@implementation DiesInLoadPool
+ (void)load {
  loaded = true;
  __autoreleasing __attribute__((unused)) id pooled = NEW(self);
}
- (void)dealloc {
  pooled_object_died = true;
  SUPER_DEALLOC;
}
@end

__attribute__((constructor)) static void observe_load(void) { loaded_before_constructor = loaded; }

TEST(the_executable_loads_before_its_constructors) { CHECK(loaded_before_constructor); }

TEST(the_pool_around_load_is_drained_before_main) { CHECK(pooled_object_died); }

TEST(load_runs_for_libraries_then_superclasses_then_categories_then_constructors) {
  open_plugin("load_order");
  // Nothing for the subclass that has no +load, and no +initialize.
  CHECK_NOTES("base base-constructor parent child parent(Early) parent(Late) constructor");
}

TEST(a_library_opened_by_load_waits_for_that_load_to_return) {
  open_plugin("load_reentrant");
  CHECK_NOTES("opening base-constructor opened base");
}

TEST(load_has_a_pool_and_leaves_the_runtime_open_to_other_threads) {
  open_plugin("load_with_thread");
  CHECK_NOTES("added=5 ~pooled");
}

TEST(a_closed_plugin_keeps_its_classes_and_does_not_load_twice) {
  dlclose(open_plugin("load_base"));
  Class cls = objc_getClass("LoadBase");
  CHECK_TEXT(object_getClassName(NEW(cls)), "LoadBase");
  open_plugin("load_base");
  CHECK_NOTES("base base-constructor");
  CHECK(objc_getClass("LoadBase") == cls);
}

TEST(a_duplicate_class_is_reported_with_both_images_and_the_first_keeps_the_name) {
  CHECK_LOGS("Class Host is implemented in both .*support.so.* and .*duplicate_hidden.so", {
    void *plugin = open_plugin("duplicate_hidden");
    CHECK(objc_getClass("Host") == [Host class]);
    CHECK_EQUAL(((long (*)(void))dlsym(plugin, "origin_of_own_host"))(), 3);
  });
}

TEST(a_duplicate_class_is_reported_when_the_linker_merged_the_symbols) {
  CHECK_LOGS("Class Host is implemented in both .*support.so.* and .*duplicate_exported.so", {
    open_plugin("duplicate_exported");
    CHECK_EQUAL([Host origin], 0);
  });
}

__attribute__((weak_import))
@interface Absent : NSObject
@end

@implementation Absent (Skipped)
+ (void)load {
  abort();
}
@end

@interface Orphan : Absent
@end
@implementation Orphan
+ (void)load {
  abort();
}
+ (long)added {
  return 1;
}
@end

@interface OrphanChild : Orphan
@end
@implementation OrphanChild
@end

TEST(a_class_with_an_absent_superclass_is_nil) {
  CHECK([Absent class] == Nil);
  CHECK([Orphan class] == Nil);
  CHECK([OrphanChild new] == nil);
  CHECK_EQUAL([Orphan added], 0);
  CHECK(objc_getClass("Orphan") == Nil);
  CHECK(objc_getClass("OrphanChild") == Nil);
}

TEST(a_catch_clause_for_an_absent_class_never_matches) {
  @try {
    @throw NEW(Host);
  } @catch (Absent *absent) {
    note("absent");
  } @catch (Host *host) {
    note("host");
  }
  CHECK_NOTES("host");
}

static bool has_string(const char **strings, const char *wanted) {
  for (; strings && *strings; strings++) {
    if (strcmp(*strings, wanted) == 0) return true;
  }
  return false;
}

TEST(a_class_knows_its_image_and_the_image_lists_it) {
  const char *image = class_getImageName([Host class]);
  CHECK_TEXT(strrchr(image, '/'), "/support.so");
  CHECK(strstr(class_getImageName([DiesInLoadPool class]), "/runtime-"));

  unsigned count = 0;
  FREED const char **images = objc_copyImageNames(&count);
  CHECK(has_string(images, image) && images[count] == NULL);
  FREED const char **classes = objc_copyClassNamesForImage(image, &count);
  CHECK(has_string(classes, "Host") && classes[count] == NULL);
  CHECK(!has_string(classes, "DiesInLoadPool"));
}

TEST(unknown_images_and_run_time_classes_have_no_entry) {
  unsigned count = 1;
  CHECK(objc_copyClassNamesForImage("/no/such/image", &count) == NULL);
  CHECK_EQUAL(count, 0);
  CHECK_TEXT(class_getImageName(make_subclass([Host class], "Imageless")), NULL);
  CHECK_TEXT(class_getImageName(Nil), NULL);
}

static objc_hook_getImageName previous_image_hook;

static BOOL name_image_of_host(Class cls, const char **name) {
  if (cls != [Host class]) return previous_image_hook(cls, name);
  *name = "hooked";
  return YES;
}

TEST(the_image_name_hook_chains) {
  objc_setHook_getImageName(name_image_of_host, &previous_image_hook);
  CHECK_TEXT(class_getImageName([Host class]), "hooked");
  CHECK(strstr(class_getImageName([Tracked class]), "support.so"));
}
