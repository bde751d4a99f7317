// Adding, replacing, swizzling and inspecting methods.
#include <stdatomic.h>
#include <stdio.h>

#include "tests/runtime/support/support.h"

@interface Parent : NSObject
@end
@implementation Parent
- (long)one {
  return 1;
}
- (long)two {
  return 2;
}
- (double)mix:(int)number text:(const char *)text large:(Large)large block:(void (^)(void))block {
  return 0;
}
@end

@interface Child : Parent
@end
@implementation Child
@end

static Method parent_method(SEL selector) {
  return class_getInstanceMethod([Parent class], selector);
}

TEST(an_added_method_replaces_cached_hits_and_misses_in_descendants) {
  id grandchild = NEW(make_subclass([Child class], "Grandchild"));
  CHECK_EQUAL([grandchild one], 1);
  CHECK(![grandchild respondsToSelector:@selector(added)]);
  add_method_returning([Child class], @selector(one), 10);
  add_method_returning([Parent class], @selector(added), 20);
  CHECK_EQUAL([grandchild one], 10);
  CHECK_EQUAL([grandchild added], 20);
  CHECK_EQUAL([NEW(Parent) one], 1);
}

TEST(a_method_added_to_the_root_reaches_metaclasses) {
  CHECK(![Child respondsToSelector:@selector(added)]);
  add_method_returning([NSObject class], @selector(added), 3);
  CHECK_EQUAL([Child added], 3);
}

TEST(adding_fails_only_for_the_classes_own_method) {
  CHECK(!class_addMethod([Parent class], @selector(one), imp_returning(9), "q@:"));
  CHECK(class_addMethod([Child class], @selector(one), imp_returning(9), "q@:"));
  CHECK(!class_addMethod([Child class], @selector(one), imp_returning(8), "q@:"));
  CHECK_EQUAL([NEW(Parent) one], 1);
  CHECK_EQUAL([NEW(Child) one], 9);
}

TEST(adding_copies_the_type_string) {
  char types[] = "q@:";
  class_addMethod([Parent class], @selector(added), imp_returning(1), types);
  types[0] = 'X';
  CHECK_TEXT(method_getTypeEncoding(parent_method(@selector(added))), "q@:");
}

TEST(replacing_an_inherited_method_adds_an_override) {
  CHECK(class_replaceMethod([Child class], @selector(one), imp_returning(9), "q@:") == NULL);
  CHECK_EQUAL(count_methods_named([Child class], @selector(one)), 1);
  CHECK_EQUAL([NEW(Parent) one], 1);
  CHECK_EQUAL([NEW(Child) one], 9);
}

TEST(replacing_an_own_method_returns_the_old_one_and_keeps_its_types) {
  IMP old = method_getImplementation(parent_method(@selector(one)));
  CHECK(class_replaceMethod([Parent class], @selector(one), imp_returning(9), "v@:") == old);
  CHECK_TEXT(method_getTypeEncoding(parent_method(@selector(one))), "q16@0:8");
  CHECK_EQUAL([NEW(Parent) one], 9);
}

TEST(setting_a_null_implementation_changes_nothing) {
  CHECK(method_setImplementation(parent_method(@selector(one)), NULL) == NULL);
  class_replaceMethod([Parent class], @selector(one), NULL, "q@:");
  CHECK_EQUAL([NEW(Parent) one], 1);
}

TEST(setting_an_implementation_reaches_every_cache) {
  Parent *parent = NEW(Parent);
  Parent *child = NEW(Child);
  CHECK_EQUAL([parent one] + [child one], 2);
  IMP old = class_getMethodImplementation([Child class], @selector(one));
  CHECK(method_setImplementation(parent_method(@selector(one)), imp_returning(9)) == old);
  CHECK([parent one] == 9 && [child one] == 9);
}

TEST(exchanging_implementations_reaches_every_cache) {
  Parent *child = NEW(Child);
  Host *host = NEW(Host);
  CHECK([child two] == 2 && [host origin] == 0);
  method_exchangeImplementations(parent_method(@selector(two)),
                                 class_getInstanceMethod([Host class], @selector(origin)));
  CHECK([child two] == 0 && [host origin] == 2);
}

TEST(sends_stay_right_while_another_thread_swizzles_and_adds) {
  static atomic_bool finished;
  Parent *child = NEW(Child);
  pthread_t sender = start_thread(^{
    while (!finished) {
      long answer = [child one];
      CHECK(answer == 1 || answer == 2);
    }
    CHECK_EQUAL([child one], 2);
  });
  for (int i = 0; i < 501; i++) {
    char name[32];
    snprintf(name, sizeof name, "grown%d", i);
    add_method_returning([Parent class], sel_registerName(name), i);
    CHECK_EQUAL(send_for_number(child, sel_registerName(name)), i);
    method_exchangeImplementations(parent_method(@selector(one)), parent_method(@selector(two)));
  }
  finished = true;
  join_thread(sender);
}

TEST(getting_a_method_searches_superclasses_and_listing_does_not) {
  CHECK(class_getInstanceMethod([Child class], @selector(one)) == parent_method(@selector(one)));
  CHECK(!class_getClassMethod([Child class], @selector(one)));
  CHECK(class_getClassMethod([Child class], @selector(alloc)));
  unsigned count = 9;
  CHECK(class_copyMethodList([Child class], &count) == NULL);
  CHECK_EQUAL(count, 0);
  FREED Method *methods = class_copyMethodList([Parent class], &count);
  CHECK(count == 3 && methods[3] == NULL && list_contains(methods, parent_method(@selector(two))));
}

TEST(a_method_describes_its_types) {
  Method method = parent_method(@selector(mix:text:large:block:));
  CHECK(method_getName(method) == @selector(mix:text:large:block:));
  CHECK(method_getDescription(method)->name == method_getName(method));
  CHECK_TEXT(method_getDescription(method)->types, method_getTypeEncoding(method));
  FREED char *result = method_copyReturnType(method);
  CHECK_TEXT(result, "d");
  for (unsigned i = 0; i < method_getNumberOfArguments(method); i++) {
    FREED char *argument = method_copyArgumentType(method, i);
    note("%s", argument);
  }
  CHECK_NOTES("@ : i r* {Large=[6q]} @?");
  CHECK(method_copyArgumentType(method, 6) == NULL);
}

TEST(type_buffers_are_filled_as_by_strncpy) {
  Method method = parent_method(@selector(mix:text:large:block:));
  char buffer[] = "xxxxx";
  method_getReturnType(method, buffer, 4);
  CHECK(memcmp(buffer, "d\0\0\0x", 5) == 0);
  method_getArgumentType(method, 4, buffer, 4);
  CHECK_TEXT(buffer, "{Larx");
  method_getArgumentType(method, 6, buffer, 4);
  CHECK(memcmp(buffer, "\0\0\0\0x", 5) == 0);
}

TEST(null_classes_and_methods_give_nothing) {
  CHECK(!class_addMethod(Nil, @selector(one), imp_returning(1), ""));
  CHECK(!class_replaceMethod(Nil, @selector(one), imp_returning(1), ""));
  CHECK(!class_getInstanceMethod(Nil, @selector(one)) && !parent_method(NULL));
  CHECK(!class_getClassMethod(Nil, @selector(one)));
  CHECK(!class_getMethodImplementation(Nil, @selector(one)));
  CHECK(!class_respondsToSelector(Nil, @selector(one)));
  CHECK(!class_respondsToSelector([Parent class], NULL));
  CHECK(!class_copyMethodList(Nil, NULL));
  CHECK(!method_getName(NULL) && !method_getImplementation(NULL) && !method_getTypeEncoding(NULL));
  CHECK(!method_copyReturnType(NULL) && !method_getDescription(NULL));
  CHECK_EQUAL(method_getNumberOfArguments(NULL), 0);
  method_exchangeImplementations(parent_method(@selector(one)), NULL);
  CHECK_EQUAL([NEW(Parent) one], 1);
}

TEST(a_method_added_with_no_implementation_hides_the_inherited_one) {
  CHECK(class_addMethod([Child class], @selector(one), NULL, NULL));
  CHECK(class_replaceMethod([Child class], @selector(two), NULL, NULL) == NULL);
  CHECK(class_getMethodImplementation([Child class], @selector(one)) == (IMP)_objc_msgForward);
  CHECK_ABORTS("-\\[Child two\\]: unrecognized selector", [NEW(Child) two]);
}

TEST(invoking_a_method_calls_it_even_for_nil) {
  CHECK_EQUAL(((long (*)(id, Method))method_invoke)(nil, parent_method(@selector(two))), 2);
}
