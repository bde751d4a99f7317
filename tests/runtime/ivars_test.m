// Ivars: sliding, sizes, and access by name.
#include "tests/runtime/support/support.h"

typedef float AlignedVector __attribute__((vector_size(16)));

@interface OnGrown : Grown {
 @public
  char small;
  int : 3;
  unsigned bits : 4;
  long number;
}
@end
@implementation OnGrown
@end

@interface AlignedOnGrown : Grown {
 @public
  char small;
  AlignedVector vector;
}
@end
@implementation AlignedOnGrown
@end

// The real class has no ivars.
@interface Shrunk : NSObject {
  long _removed[4];
}
@end

@interface OnShrunk : Shrunk {
  long _number;
}
@end
@implementation OnShrunk
@end

static ptrdiff_t offset_of(Class cls, const char *name) {
  return ivar_getOffset(class_getInstanceVariable(cls, name));
}

TEST(ivars_slide_past_a_superclass_that_has_grown) {
  OnGrown *object = NEW(OnGrown);
  [object fill];
  object->small = 1;
  object->bits = 2;
  object->number = 3;
  CHECK([object isIntact]);
  [object fill];
  CHECK(object->small == 1 && object->bits == 2 && object->number == 3);
}

TEST(all_ivars_move_by_one_amount_rounded_to_their_largest_alignment) {
  // Grown has 27 bytes more than it shows. Both classes were compiled with ivars at 8 and 16.
  CHECK_EQUAL(offset_of([OnGrown class], "small"), 8 + 32);
  CHECK_EQUAL(offset_of([OnGrown class], "number"), 16 + 32);
  CHECK_EQUAL(class_getInstanceSize([OnGrown class]), 24 + 32);
  CHECK_EQUAL(offset_of([AlignedOnGrown class], "small"), 8 + 32);
  CHECK_EQUAL(offset_of([AlignedOnGrown class], "vector"), 16 + 32);
  AlignedOnGrown *aligned = NEW(AlignedOnGrown);
  CHECK_EQUAL((uintptr_t)&aligned->vector % 16, 0);
}

TEST(a_superclass_that_has_shrunk_moves_nothing) {
  CHECK_EQUAL(offset_of([OnShrunk class], "_number"), 40);
  CHECK_EQUAL(class_getInstanceSize([OnShrunk class]), 48);
}

TEST(the_ivar_list_has_own_named_ivars_in_order) {
  unsigned count = 0;
  FREED Ivar *ivars = class_copyIvarList([OnGrown class], &count);
  CHECK(count == 3 && ivars[3] == NULL);
  for (unsigned i = 0; i < count; i++) {
    note("%s:%s", ivar_getName(ivars[i]), ivar_getTypeEncoding(ivars[i]));
  }
  CHECK_NOTES("small:c bits:b4 number:q");
  CHECK(class_copyIvarList([Host class], &count) == NULL && count == 0);
}

TEST(finding_an_ivar_searches_superclasses) {
  CHECK_EQUAL(offset_of([OnGrown class], "_hidden"), 8);
  CHECK(!class_getInstanceVariable([OnGrown class], "missing"));
  CHECK(class_getClassVariable([OnGrown class], "isa"));
  CHECK(!class_getClassVariable([OnGrown class], "small"));
}

TEST(null_ivars_and_objects_give_nothing) {
  Ivar ivar = class_getInstanceVariable([OnGrown class], "number");
  object_setIvar(nil, ivar, nil);
  object_setIvar(NEW(OnGrown), NULL, nil);
  CHECK(!object_getIvar(nil, ivar) && !object_getIvar(NEW(OnGrown), NULL));
  CHECK(!ivar_getName(NULL) && !ivar_getTypeEncoding(NULL) && !ivar_getOffset(NULL));
  CHECK(!class_getInstanceVariable(Nil, "isa") && !class_getInstanceVariable([Host class], NULL));
  CHECK(!class_getInstanceSize(Nil) && !class_getIvarLayout(Nil) && !class_getWeakIvarLayout(Nil));
}

#ifdef __x86_64__
@interface WideOffset : Grown {
 @public
  long number;
}
@end
@implementation WideOffset
@end

TEST(only_the_low_half_of_an_offset_variable_is_used) {
  uint32_t *halves = NULL;
  __asm__("movq \"OBJC_IVAR_$_WideOffset.number\"@GOTPCREL(%%rip), %0" : "=r"(halves));
  halves[1] = 0xdeadbeef;
  CHECK_EQUAL(offset_of(objc_getClass("WideOffset"), "number"), 40);
  CHECK(halves[0] == 40 && halves[1] == 0xdeadbeef);
}
#endif

#if !__has_feature(objc_arc)

TEST(sizes_round_to_a_word_and_extra_bytes_follow) {
  CHECK_EQUAL(class_getInstanceSize([NSObject class]), 8);
  CHECK_EQUAL(class_getInstanceSize([Grown class]), 40);
  id object = [class_createInstance([Grown class], 24) autorelease];
  char *extra = object_getIndexedIvars(object);
  CHECK(extra == (char *)object + 40);
  CHECK(memcmp(extra, (char[24]){0}, 24) == 0);
  CHECK(object_getIndexedIvars(nil) == NULL);
}

TEST(an_instance_takes_at_least_sixteen_bytes) {
  for (int i = 0; i < 100; i++) {
    char *bytes = (char *)NEW(NSObject);
    CHECK_EQUAL((uintptr_t)bytes % 16, 0);
    memset(bytes + 8, 0xff, 8);
  }
}

TEST(a_copy_has_the_same_bytes_and_a_count_of_its_own) {
  Grown *original = [class_createInstance([Grown class], 4) autorelease];
  [[original retain] autorelease];
  [original fill];
  memcpy(object_getIndexedIvars(original), "abc", 4);
  objc_setAssociatedObject(original, "key", [Host class], OBJC_ASSOCIATION_ASSIGN);
  Grown *copy = [object_copy(original, 4) autorelease];
  CHECK([copy isIntact] && [copy retainCount] == 1);
  CHECK_TEXT(object_getIndexedIvars(copy), "abc");
  CHECK(objc_getAssociatedObject(copy, "key") == nil);
}

@interface UnknownOwnership : NSObject {
  id _value;
}
@end
@implementation UnknownOwnership
@end

TEST(an_ivar_of_unknown_ownership_is_retained_only_by_the_strong_default_forms) {
  id object = NEW(UnknownOwnership);
  id value = NEW(NSObject);
  Ivar ivar = class_getInstanceVariable([UnknownOwnership class], "_value");
  object_setIvar(object, ivar, value);
  CHECK(object_getIvar(object, ivar) == value && [value retainCount] == 1);
  CHECK(object_setInstanceVariable(object, "_value", nil) == ivar && [value retainCount] == 1);

  object_setIvarWithStrongDefault(object, ivar, value);
  void *read = NULL;
  CHECK(object_getInstanceVariable(object, "_value", &read) == ivar);
  CHECK(read == value && [value retainCount] == 2);
  CHECK(object_setInstanceVariableWithStrongDefault(object, "_value", nil) == ivar);
  CHECK_EQUAL([value retainCount], 1);

  CHECK(!object_getInstanceVariable(object, "missing", &read) && read == NULL);
  CHECK(!object_setInstanceVariable(object, "missing", value));
}

#endif
