// Selectors: one pointer for each name.
#include <stdio.h>

#include "tests/runtime/support/support.h"

@interface Echo : NSObject
@end
@implementation Echo
- (SEL)ownSelector {
  return _cmd;
}
@end

TEST(a_name_has_one_selector) {
  char name[] = "first:second:";
  CHECK(sel_registerName(name) == @selector(first:second:));
  CHECK(sel_getUid(name) == @selector(first:second:));
  CHECK(sel_isEqual(sel_registerName(name), @selector(first:second:)));
  CHECK(!sel_isEqual(@selector(first:), @selector(first:second:)));
}

TEST(cmd_is_the_same_pointer_as_the_literal) {
  CHECK([NEW(Echo) ownSelector] == @selector(ownSelector));
}

TEST(registering_copies_the_name) {
  char name[] = "madeAtRunTime";
  SEL selector = sel_registerName(name);
  name[0] = 'X';
  CHECK_TEXT(sel_getName(selector), "madeAtRunTime");
}

TEST(the_null_selector_has_a_name_and_is_not_mapped) {
  CHECK_TEXT(sel_getName(NULL), "<null selector>");
  CHECK(sel_registerName(NULL) == NULL);
  CHECK(!sel_isMapped(NULL));
}

TEST(only_registered_selectors_are_mapped) {
  char lookalike[] = "ownSelector";
  CHECK(sel_isMapped(@selector(ownSelector)));
  CHECK(!sel_isMapped((SEL)(void *)lookalike));
}

TEST(images_share_selectors) {
  open_plugin("shared_names");
  CHECK_EQUAL(send_for_number(objc_getClass("PluginAdopter"), @selector(selectorInPlugin)),
              sel_getName(@selector(sharedBetweenImages)));
}

TEST(racing_threads_register_the_same_selectors) {
  enum { kThreads = 4, kNames = 2000 };
  static SEL seen[kThreads][kNames];
  on_threads(kThreads, ^(int thread) {
    for (int i = 0; i < kNames; i++) {
      char name[32];
      snprintf(name, sizeof name, "raced%d", i);
      seen[thread][i] = sel_registerName(name);
    }
  });
  for (int thread = 1; thread < kThreads; thread++) {
    CHECK(memcmp(seen[0], seen[thread], sizeof seen[0]) == 0);
  }
}

TEST(a_name_in_a_static_buffer_is_read_afresh_each_time) {
  static char name[] = "NSObject";
  for (int i = 0; i < 2; i++) {
    CHECK_TEXT(sel_getName(sel_registerName(name)), "NSObject");
    CHECK(objc_getClass(name) == [NSObject class]);
    CHECK(objc_getClass("Tracked") == [Tracked class]);
  }
  memcpy(name, "Tracked", sizeof "Tracked");
  CHECK_TEXT(sel_getName(sel_registerName(name)), "Tracked");
  CHECK(objc_getClass(name) == [Tracked class]);
}
