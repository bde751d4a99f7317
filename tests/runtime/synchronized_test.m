// The locks behind @synchronized.
#include <objc/objc-sync.h>

#include "tests/runtime/support/support.h"

TEST(the_lock_is_recursive_and_holds_until_the_last_exit) {
  id object = NEW(NSObject);
  CHECK_EQUAL(objc_sync_enter(object), OBJC_SYNC_SUCCESS);
  pthread_t waiter;
  @synchronized(object) {
    waiter = start_thread(^{
      @synchronized(object) {
        note("waiter");
      }
    });
  }
  linger();
  note("holder");
  CHECK_EQUAL(objc_sync_exit(object), OBJC_SYNC_SUCCESS);
  join_thread(waiter);
  CHECK_NOTES("holder waiter");
}

TEST(contending_threads_exclude_each_other) {
  static int counter;
  id object = NEW(NSObject);
  on_threads(4, ^(int index) {
    for (int i = 0; i < 10000; i++) {
      @synchronized(object) {
        counter++;
      }
    }
  });
  CHECK_EQUAL(counter, 40000);
}

TEST(each_object_has_a_lock_of_its_own) {
  enum { kCount = 600 };
  static id objects[kCount];
  for (int i = 0; i < kCount; i++) objects[i] = NEW(NSObject);
  for (int i = 0; i < kCount; i += 2) objc_sync_enter(objects[i]);
  on_thread(^{
    for (int i = 1; i < kCount; i += 2) objc_sync_enter(objects[i]);
    for (int i = 1; i < kCount; i += 2) CHECK_EQUAL(objc_sync_exit(objects[i]), OBJC_SYNC_SUCCESS);
  });
  for (int i = 0; i < kCount; i += 2) CHECK_EQUAL(objc_sync_exit(objects[i]), OBJC_SYNC_SUCCESS);
}

TEST(nil_takes_no_lock_and_reports_success) {
  CHECK_EQUAL(objc_sync_enter(nil), OBJC_SYNC_SUCCESS);
  on_thread(^{
    CHECK_EQUAL(objc_sync_enter(nil), OBJC_SYNC_SUCCESS);
  });
  for (int i = 0; i < 3; i++) CHECK_EQUAL(objc_sync_exit(nil), OBJC_SYNC_SUCCESS);
}

TEST(an_exit_without_the_lock_returns_an_error) {
  id object = NEW(NSObject);
  CHECK_EQUAL(objc_sync_exit(object), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
  @synchronized(object) {
    on_thread(^{
      CHECK_EQUAL(objc_sync_exit(object), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    });
  }
  CHECK_EQUAL(objc_sync_exit(object), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
}

TEST(an_exception_releases_the_lock) {
  id object = NEW(NSObject);
  @try {
    @synchronized(object) {
      @throw object;
    }
  } @catch (id thrown) {
    note("caught");
  }
  CHECK_NOTES("caught");
  CHECK_EQUAL(objc_sync_exit(object), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
}

#if !__has_feature(objc_arc)
TEST(the_lock_is_keyed_by_address_and_never_touches_the_object) {
  id unmapped = (id)(uintptr_t)0x1000;
  CHECK_EQUAL(objc_sync_enter(unmapped), OBJC_SYNC_SUCCESS);
  CHECK_EQUAL(objc_sync_exit(unmapped), OBJC_SYNC_SUCCESS);

  id object = new_tracked("a");
  objc_sync_enter(object);
  [object release];
  CHECK_NOTES("~a");
  CHECK_EQUAL(objc_sync_exit(object), OBJC_SYNC_SUCCESS);
}
#endif
