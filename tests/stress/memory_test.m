// Memory stays flat while things are made and destroyed.
#include <unistd.h>

#include "tests/stress/stress.h"

static long resident_bytes(void) {
  char text[128] = "";
  FILE *file = fopen("/proc/self/statm", "r");
  REQUIRE(file && fgets(text, sizeof text, file));
  fclose(file);
  return strtol(strchr(text, ' '), NULL, 10) * getpagesize();
}

static void repeat(long times, void (^body)(void)) {
  for (long done = 0; done < times; done++) {
    @autoreleasepool {
      body();
    }
  }
}

// `times` is enough that the smallest plausible leak would be past the allowance.
static void check_stays_flat(long times, void (^body)(void)) {
  enum { kAllowance = 1 << 20 };
  // Sanitizers hold freed memory back, and have their own check for leaks.
  if (UNDER_SANITIZER) return repeat(times / 20, body);
  repeat(times / 4, body);
  const long before = resident_bytes();
  const double end = seconds_now() + seconds_for_a_test();
  do {
    repeat(times, body);
  } while (seconds_now() < end);
  CHECK_EQUAL(MAX(resident_bytes() - before, kAllowance), kAllowance);
  CHECK_EQUAL(Counted.living, 0);
}

static void use_an_object_fully(void) {
  static const char key;
  PRECISE Counted *object = [Counted new];
  __weak Counted *weak = object;
  objc_setAssociatedObject(object, &key, [Counted new], OBJC_ASSOCIATION_RETAIN);
  REQUIRE(weak == object && objc_getAssociatedObject(object, &key));
}

TEST(objects_with_weak_references_and_associations) {
  check_stays_flat(200000, ^{
    use_an_object_fully();
  });
}

TEST(locks) {
  __block long last_name = 0;
  check_stays_flat(200000, ^{
    // A tagged pointer, so that no address is used twice.
    @synchronized(@(++last_name)) {
      NSLock *lock = [NSLock new];
      [lock lock];
      [lock unlock];
    }
  });
}

static void do_nothing(id self, SEL command) {}

TEST(class_pairs_and_the_caches_that_they_outgrow) {
  check_stays_flat(20000, ^{
    Class cls = Nil;
    make_subclass([NSObject class], &cls);
    @autoreleasepool {
      id instance = [cls new];
      for (char text[] = "a"; text[0] <= 't'; text[0]++) {
        SEL name = sel_registerName(text);
        class_addMethod(cls, name, (IMP)do_nothing, "v@:");
      }
      for (char text[] = "a"; text[0] <= 't'; text[0]++) {
        ((void (*)(id, SEL))objc_msgSend)(instance, sel_registerName(text));
      }
    }
    objc_disposeClassPair(cls);
  });
}

TEST(block_implementations) {
  check_stays_flat(200000, ^{
    Counted *captured = [Counted new];
    REQUIRE(imp_removeBlock(imp_implementationWithBlock(^(id self) {
      return captured;
    })));
  });
}

TEST(threads) {
  check_stays_flat(500, ^{
    pthread_t thread = start_thread(^{
      use_an_object_fully();
      REQUIRE([[NSThread currentThread] valueForKey:@"threadDictionary"]);
    });
    pthread_join(thread, NULL);
  });
}
