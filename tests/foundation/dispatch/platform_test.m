// Darwin's locks, atomics, clocks and macros, beside the Linux headers that they could upset.
#include "tests/foundation/dispatch/waiting.h"

#include <libkern/OSAtomic.h>
#include <linux/icmp.h>
#include <mach/mach_time.h>
#include <os/lock.h>
#include <pthread.h>
#include <spawn.h>

TEST(locks_and_atomics_lose_no_updates) {
  static os_unfair_lock unfair = OS_UNFAIR_LOCK_INIT;
  static OSSpinLock spin = OS_SPINLOCK_INIT;
  static int32_t counts[3];
  dispatch_apply(20000, global_queue(), ^(size_t i) {
    os_unfair_lock_lock(&unfair);
    ++counts[0];
    os_unfair_lock_unlock(&unfair);
    OSSpinLockLock(&spin);
    ++counts[1];
    OSSpinLockUnlock(&spin);
    OSAtomicIncrement32(&counts[2]);
  });
  for (int i = 0; i < 3; ++i) CHECK_EQUAL(counts[i], 20000);
}

TEST(misuse_of_an_unfair_lock_is_named) {
  static os_unfair_lock lock = OS_UNFAIR_LOCK_INIT;
  CHECK_ABORTS("not owned", os_unfair_lock_unlock(&lock));
  CHECK(os_unfair_lock_trylock(&lock));
  CHECK(!os_unfair_lock_trylock(&lock));
  CHECK_ABORTS("recursively", os_unfair_lock_lock(&lock));
}

TEST(darwins_stdlib_resizes_sorts_and_searches) {
  int *numbers = reallocf(reallocf(NULL, 0), 3 * sizeof(int));
  memcpy(numbers, (int[]){2, 3, 1}, 3 * sizeof(int));
  int direction = -1;
  int (^descending)(const void *, const void *) = ^(const void *first, const void *second) {
    return direction * (*(const int *)first - *(const int *)second);
  };
  qsort_b(numbers, 3, sizeof(int), descending);
  CHECK(numbers[0] == 3 && numbers[1] == 2 && numbers[2] == 1);
  CHECK(bsearch_b(&(int){1}, numbers, 3, sizeof(int), descending) == &numbers[2]);
  CHECK(bsearch_b(&(int){4}, numbers, 3, sizeof(int), descending) == NULL);
  free(numbers);
}

TEST(a_threads_stack_lies_below_its_address) {
  dispatch_apply(4, global_queue(), ^(size_t i) {
    char *top = pthread_get_stackaddr_np(pthread_self());
    char *frame = __builtin_frame_address(0);
    CHECK(frame < top && frame > top - pthread_get_stacksize_np(pthread_self()));
  });
}

TEST(atomics_return_what_darwins_do) {
  uint32_t bits = 6;
  CHECK_EQUAL(OSAtomicOr32Orig(1, &bits), 6);
  CHECK_EQUAL(OSAtomicAnd32Barrier(5, &bits), 5);
  int64_t number = 1;
  CHECK(!OSAtomicCompareAndSwap64(2, 3, &number) && OSAtomicCompareAndSwap64(1, 3, &number));
  CHECK_EQUAL(OSAtomicAdd64(4, &number), 7);
  uint8_t bytes[2] = {0};
  CHECK(!OSAtomicTestAndSet(9, bytes) && bytes[1] == 0x40);
  CHECK(OSAtomicTestAndClear(9, bytes) && bytes[1] == 0);
}

TEST(strlcpy_and_strlcat_truncate_and_report_the_full_length) {
  char text[6];
  CHECK_EQUAL(strlcpy(text, "abc", sizeof text), 3);
  CHECK_EQUAL(strlcat(text, "defg", sizeof text), 7);
  CHECK_TEXT(text, "abcde");
  CHECK_EQUAL(strlcpy(text, "xy", 0), 2);
  CHECK_TEXT(text, "abcde");
}

TEST(mach_time_reaches_its_deadline) {
  mach_timebase_info_data_t base;
  CHECK_EQUAL(mach_timebase_info(&base), KERN_SUCCESS);
  uint64_t deadline = mach_absolute_time() + NSEC_PER_MSEC * base.denom / base.numer;
  mach_wait_until(deadline);
  CHECK(mach_absolute_time() >= deadline);
}

API_AVAILABLE(macos(10.12), ios(10.0))
static id __nullable result_of(id __nonnull (^__nonnull block)(void), __unused int spare) {
  if (@available(macOS 10.12, iOS 10, *)) return block();
  return nil;
}

TEST(darwins_macros_work_and_leave_linux_structs_whole) {
  CHECK_OBJECTS(result_of(
                    ^id _Nonnull(void) {
                      return @"result";
                    },
                    0),
                @"result");
  CHECK(TARGET_OS_OSX && !TARGET_OS_IPHONE && __MAC_OS_X_VERSION_MIN_REQUIRED > __MAC_10_15);
  CHECK_EQUAL(offsetof(struct icmphdr, un.frag.mtu), 6);
  CHECK_EQUAL(sizeof(posix_spawn_file_actions_t), 80);
}
