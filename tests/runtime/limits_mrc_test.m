// What happens past the runtime's limits of size and nesting.
#include <objc/graft.h>

#include "tests/runtime/support/support.h"

TEST(a_size_that_would_overflow_aborts) {
  CHECK_ABORTS("out of memory", class_createInstance([NSObject class], SIZE_MAX));
  CHECK_ABORTS("out of memory", object_copy(NEW(NSObject), SIZE_MAX - 7));
  CHECK_ABORTS("out of memory", objc_allocateClassPair([NSObject class], "Huge", SIZE_MAX));
}

// A sanitizer's allocator makes its own report.
#if !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
TEST(a_failed_allocation_aborts_giving_its_size) {
  const size_t size = (size_t)1 << 60;
  const char *message = "out of memory: could not allocate 11529215046068469[0-9]+ bytes";
  CHECK_ABORTS(message, class_createInstance([NSObject class], size));
  CHECK_ABORTS(message, graft_reallocate(graft_allocate(1), size));
}
#endif

TEST(an_ivar_that_would_overflow_the_instance_is_refused) {
  Class cls = objc_allocateClassPair([NSObject class], "Crowded", 0);
  CHECK(!class_addIvar(cls, "huge", SIZE_MAX, 0, "c"));
  CHECK(!class_addIvar(cls, "large", UINT32_MAX, 0, "c"));
  CHECK(!class_addIvar(cls, "aligned", 1, 200, "c"));
  CHECK_EQUAL(class_getInstanceSize(cls), sizeof(id));
  // An offset is kept in a signed 32-bit word.
  CHECK(class_addIvar(cls, "long", INT32_MAX, 0, "c") && !class_addIvar(cls, "far", 1, 0, "c"));
}

static size_t length_of_nested_arrays(size_t depth) {
  FREED char *encoding = calloc(2 * depth + 1, 1);
  memset(encoding, '[', depth);
  memset(encoding + depth, ']', depth);
  return graft_lengthOfEncodedType(encoding);
}

TEST(a_type_encoding_nests_256_deep_and_no_more) {
  CHECK_EQUAL(length_of_nested_arrays(256), 512);
  CHECK_EQUAL(length_of_nested_arrays(257), 0);
  CHECK_EQUAL(length_of_nested_arrays(1000000), 0);
}
