// Blocks as objects, and as method implementations.
#include <stdio.h>
#include <unistd.h>

#include "tests/runtime/support/support.h"

typedef long (^Counter)(void);

static Counter make_counter(void) {
  __block long count = 0;
  return AUTORELEASED([^{
    return ++count;
  } copy]);
}

TEST(a_block_variable_outlives_its_frame_and_belongs_to_that_call) {
  Counter first = make_counter();
  Counter second = make_counter();
  first();
  CHECK(first() == 2 && second() == 1);
}

TEST(the_frame_and_every_copy_share_a_block_variable) {
  __block long shared = 1;
  Counter doubler = AUTORELEASED([^{
    return shared *= 2;
  } copy]);
  Counter reader = AUTORELEASED([^{
    return shared;
  } copy]);
  shared = 5;
  doubler();
  CHECK(shared == 10 && reader() == 10);
}

TEST(a_heap_block_owns_the_objects_and_blocks_it_captures) {
  PRECISE Counter outer = nil;
  {
    PRECISE Tracked *captured = new_tracked("abc");
    Counter inner = ^{
      return (long)strlen(captured.name);
    };
    outer = [^{
      return inner();
    } copy];
    RELEASE(captured);
  }
  CHECK_EQUAL(outer(), 3);
  CHECK_NOTES("");
  RELEASE(outer);
  CHECK_NOTES("~abc");
}

TEST(a_weak_capture_is_zeroed) {
  PRECISE id object = [NSObject new];
  __weak id weak = object;
  __block __weak id shared = object;
  Counter count_live = AUTORELEASED([^{
    @autoreleasepool {
      return (long)(weak != nil) + (shared != nil);
    }
  } copy]);
  CHECK_EQUAL(count_live(), 2);
  RELEASE(object);
  CHECK_EQUAL(count_live(), 0);
}

TEST(a_heap_block_can_be_held_weakly_and_own_associations) {
  __weak id weak = nil;
  @autoreleasepool {
    PRECISE id block = make_counter();
    weak = block;
    objc_setAssociatedObject(block, "key", AUTORELEASED(new_tracked("a")), OBJC_ASSOCIATION_RETAIN);
    CHECK(weak == block);
    CHECK([block isKindOfClass:objc_getClass("NSBlock")]);
    CHECK_TEXT(object_getClassName(block), "__NSMallocBlock__");
  }
  CHECK(weak == nil);
  CHECK_NOTES("~a");
}

TEST(a_global_block_is_its_own_copy_and_has_a_signature) {
  id block = ^(int number) {
    return 0.5;
  };
  CHECK_TEXT(object_getClassName(block), "__NSGlobalBlock__");
  CHECK(AUTORELEASED([block copy]) == block);
  CHECK_TEXT(_Block_signature((__bridge void *)block), "d12@?0i8");
}

#if !__has_feature(objc_arc)

TEST(copying_moves_a_stack_block_to_the_heap_and_then_counts) {
  Tracked *captured = new_tracked("a");
  id stack = ^{
    return captured.name;
  };
  CHECK_TEXT(object_getClassName(stack), "__NSStackBlock__");
  CHECK([stack retain] == stack);
  id heap = Block_copy(stack);
  [captured release];
  CHECK(heap != stack && Block_copy(heap) == heap && objc_retainBlock(heap) == heap);
  Block_release(heap);
  [heap release];
  CHECK_NOTES("");
  Block_release(heap);
  CHECK_NOTES("~a");
  CHECK(!_Block_copy(NULL) && !objc_retainBlock(nil));
}

TEST(a_block_variable_does_not_retain_without_arc) {
  __block id object = NEW(NSObject);
  id block = Block_copy(^{
    return object;
  });
  CHECK_EQUAL([object retainCount], 1);
  Block_release(block);
}

#endif

TEST(a_block_implementation_gets_the_receiver_and_the_arguments) {
  typedef double (*Function)(id, SEL, long, long, long, long, long, double);
  IMP imp =
      imp_implementationWithBlock(^(id self, long a, long b, long c, long d, long e, double f) {
        note("%s %ld%ld%ld%ld%ld", object_getClassName(self), a, b, c, d, e);
        return f * 2;
      });
  CHECK(((Function)imp)(NEW(Host), @selector(any), 1, 2, 3, 4, 5, 1.5) == 3);
  CHECK_NOTES("Host 12345");
}

TEST(a_block_implementation_can_return_a_large_struct) {
  IMP imp = imp_implementationWithBlock(^(Host *self, long argument) {
    return (Large){{[0] = [self origin] + 1, [5] = argument}};
  });
  class_addMethod([Host class], @selector(missingLarge:), imp, "");
  Large result = [NEW(Host) missingLarge:6];
  CHECK(result.values[0] == 1 && result.values[5] == 6);
}

TEST(an_implementation_owns_its_block_until_removed) {
  IMP imp = NULL;
  @autoreleasepool {
    Tracked *captured = AUTORELEASED(new_tracked("a"));
    imp = imp_implementationWithBlock(^(id self) {
      return captured.name;
    });
    CHECK_TEXT(((const char * (^)(id))imp_getBlock(imp))(nil), "a");
  }
  CHECK_NOTES("");
  CHECK(imp_removeBlock(imp));
  CHECK_NOTES("~a");
  CHECK(imp_getBlock(imp) == nil);
  CHECK(!imp_removeBlock((IMP)abort) && !imp_getBlock((IMP)abort));
}

static int count_writable_executable_mappings(void) {
  FILE *maps = fopen("/proc/self/maps", "r");
  int count = 0;
  char line[PATH_MAX + 128];
  while (fgets(line, sizeof line, maps)) count += strstr(line, " rwx") != NULL;
  fclose(maps);
  return count;
}

TEST(thousands_of_block_implementations_need_no_page_both_writable_and_executable) {
  const char *emulated_page_size = getenv("QEMU_PAGESIZE");
  if (emulated_page_size) CHECK_EQUAL(getpagesize(), strtol(emulated_page_size, NULL, 10));
  enum { kCount = 10000 };
  static IMP imps[kCount];
  for (long i = 0; i < kCount; i++) imps[i] = imp_returning(i);
  CHECK_EQUAL(count_writable_executable_mappings(), 0);
  for (long i = 0; i < kCount; i++) {
    CHECK_EQUAL(((long (*)(id, SEL))imps[i])(nil, NULL), i);
    CHECK(imp_removeBlock(imps[i]));
  }
}

TEST(a_heap_block_with_no_helpers_can_be_given_a_subclass) {
  int captured = 7;
  int (^block)(void) = [^{
    return captured;
  } copy];
  object_setClass(block, make_subclass(object_getClass(block), "Hooked"));
  CHECK_EQUAL(block(), 7);
  RELEASE(block);
}
