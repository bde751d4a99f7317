// Serial, concurrent, global and main queues.
#include "tests/foundation/dispatch/waiting.h"

TEST(a_serial_queue_keeps_async_and_sync_items_in_order) {
  dispatch_queue_t queue = new_serial_queue();
  __block int next = 0;
  for (int i = 0; i < 5000; ++i) {
    dispatch_block_t step = ^{
      CHECK_EQUAL(next++, i);
    };
    i % 100 == 99 ? dispatch_sync(queue, step) : dispatch_async(queue, step);
  }
  CHECK_EQUAL(next, 5000);
}

TEST(queues_that_share_a_serial_target_exclude_each_other) {
  dispatch_queue_t target = new_serial_queue();
  dispatch_queue_t retargeted = new_serial_queue();
  dispatch_set_target_queue(retargeted, target);
  NSArray *queues = @[
    target, retargeted, dispatch_queue_create_with_target(NULL, DISPATCH_QUEUE_CONCURRENT, target)
  ];
  __block int count = 0;
  dispatch_apply(3000, DISPATCH_APPLY_AUTO, ^(size_t i) {
    dispatch_block_t increment = ^{
      dispatch_assert_queue(target);
      ++count;
    };
    dispatch_async(queues[i % 3], increment);
    dispatch_sync(queues[(i + 1) % 3], increment);
  });
  for (dispatch_queue_t queue in queues) drain(queue);
  CHECK_EQUAL(count, 6000);
}

TEST(a_concurrent_queue_runs_items_together) {
  dispatch_queue_t queue = new_concurrent_queue();
  dispatch_semaphore_t second_ran = dispatch_semaphore_create(0);
  __block bool first_finished = false;
  dispatch_async(queue, ^{
    await(second_ran);
    first_finished = true;
  });
  dispatch_async(queue, signalling(second_ran));
  drain(queue);
  CHECK(first_finished);
}

TEST(a_barrier_runs_alone_between_what_came_before_and_after) {
  dispatch_queue_t queue = new_concurrent_queue();
  __block int writes = 0;
  __block atomic_int reads = 0;
  for (int round = 0; round < 200; ++round) {
    for (int reader = 0; reader < 5; ++reader) {
      dispatch_async(queue, ^{
        CHECK_EQUAL(writes, round);
        ++reads;
      });
    }
    dispatch_block_t write = ^{
      dispatch_assert_queue_barrier(queue);
      CHECK_EQUAL(reads, 5 * ++writes);
    };
    if (round % 2) {
      dispatch_barrier_async(queue, write);
    } else {
      dispatch_async(queue, dispatch_block_create(DISPATCH_BLOCK_BARRIER, write));
    }
  }
  drain(queue);
  CHECK_EQUAL(writes, 200);
}

TEST(work_that_blocks_does_not_starve_the_pool) {
  enum { kBlocked = 100 };
  int ends[2];
  CHECK_EQUAL(pipe(ends), 0);
  const int input = ends[0];
  const int output = ends[1];
  dispatch_group_t group = dispatch_group_create();
  for (int i = 0; i < kBlocked; ++i) {
    dispatch_group_async(group, global_queue(), ^{
      char byte;
      CHECK_EQUAL(read(input, &byte, 1), 1);
    });
  }
  dispatch_async(global_queue(), ^{
    char bytes[kBlocked] = {0};
    CHECK_EQUAL(write(output, bytes, kBlocked), kBlocked);
  });
  CHECK_EQUAL(dispatch_group_wait(group, DISPATCH_TIME_FOREVER), 0);
}

TEST(a_suspended_or_inactive_queue_holds_its_work) {
  dispatch_queue_t queue = dispatch_queue_create(NULL, DISPATCH_QUEUE_SERIAL_INACTIVE);
  dispatch_semaphore_t ran = dispatch_semaphore_create(0);
  dispatch_async(queue, signalling(ran));
  CHECK(stays_unsignalled(ran));
  dispatch_suspend(queue);
  dispatch_suspend(queue);
  dispatch_activate(queue);
  dispatch_resume(queue);
  CHECK(stays_unsignalled(ran));
  dispatch_resume(queue);
  await(ran);
}

TEST(each_item_has_an_autorelease_pool) {
  dispatch_queue_t queue = new_serial_queue();
  __block __weak id weak = nil;
  dispatch_async(queue, ^{
    __autoreleasing id object = [NSObject new];
    weak = object;
  });
  dispatch_async(queue, ^{
    CHECK(weak == nil);
  });
  drain(queue);
}

TEST(a_released_queue_finishes_its_work_and_then_finalizes) {
  dispatch_semaphore_t gate = dispatch_semaphore_create(0);
  dispatch_semaphore_t destroyed = dispatch_semaphore_create(0);
  __block bool ran = false;
  @autoreleasepool {
    dispatch_queue_t queue = new_serial_queue();
    dispatch_set_context(queue, (__bridge_retained void *)destroyed);
    dispatch_set_finalizer_f(queue, signal_context);
    dispatch_queue_set_specific(queue, "key", (__bridge_retained void *)destroyed, signal_context);
    dispatch_async(queue, ^{
      await(gate);
    });
    dispatch_async(queue, ^{
      ran = true;
    });
  }
  CHECK(stays_unsignalled(destroyed));
  dispatch_semaphore_signal(gate);
  await(destroyed);
  await(destroyed);
  CHECK(ran);
}

TEST(specific_values_are_found_through_targets_only) {
  static char key;
  dispatch_queue_t target = new_serial_queue();
  dispatch_queue_t queue = dispatch_queue_create_with_target("inner", NULL, target);
  dispatch_queue_set_specific(target, &key, "value", NULL);
  CHECK(dispatch_queue_get_specific(queue, &key) == NULL);
  CHECK(dispatch_get_specific(&key) == NULL);
  dispatch_sync(queue, ^{
    CHECK_TEXT(dispatch_get_specific(&key), "value");
    CHECK_TEXT(dispatch_queue_get_label(DISPATCH_CURRENT_QUEUE_LABEL), "inner");
    dispatch_sync(new_serial_queue(), ^{
      CHECK(dispatch_get_specific(&key) == NULL);
    });
  });
  dispatch_queue_set_specific(target, &key, NULL, NULL);
  CHECK(dispatch_queue_get_specific(target, &key) == NULL);
}

TEST(queues_have_apples_labels_and_classes) {
  CHECK_TEXT(dispatch_queue_get_label(NULL), "com.apple.main-thread");
  CHECK_TEXT(dispatch_queue_get_label(global_queue()), "com.apple.root.default-qos");
  CHECK(dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_LOW, 0) ==
        dispatch_get_global_queue(QOS_CLASS_UTILITY, 0));
  CHECK(dispatch_get_global_queue(12345, 0) == nil);
  CHECK_OBJECTS(new_serial_queue().description, @"<OS_dispatch_queue: serial>");

  dispatch_queue_t queue = dispatch_queue_create(
      NULL, dispatch_queue_attr_make_with_qos_class(NULL, QOS_CLASS_UTILITY, -3));
  int priority = 0;
  CHECK_EQUAL(dispatch_queue_get_qos_class(queue, &priority), QOS_CLASS_UTILITY);
  CHECK_EQUAL(priority, -3);
  dispatch_async(queue, ^{
    CHECK_EQUAL(qos_class_self(), QOS_CLASS_UTILITY);
  });
  drain(queue);
}

TEST(apply_visits_each_index_once_and_in_order_on_a_serial_queue) {
  static int visits[40][50];
  dispatch_apply(40, global_queue(), ^(size_t row) {
    dispatch_apply(50, global_queue(), ^(size_t column) {
      ++visits[row][column];
    });
  });
  for (int i = 0; i < 40 * 50; ++i) CHECK_EQUAL(visits[i / 50][i % 50], 1);

  __block size_t next = 0;
  dispatch_apply(300, new_serial_queue(), ^(size_t i) {
    CHECK_EQUAL(i, next++);
  });
  CHECK_EQUAL(next, 300);
}

TEST(after_runs_by_deadline_and_never_early) {
  dispatch_queue_t queue = new_serial_queue();
  dispatch_semaphore_t ran = dispatch_semaphore_create(0);
  dispatch_time_t deadline = in_milliseconds(10);
  dispatch_after(dispatch_time(deadline, 3600 * NSEC_PER_SEC), queue, ^{
    CHECK(false);
  });
  dispatch_after(deadline, queue, ^{
    CHECK(dispatch_time(DISPATCH_TIME_NOW, 0) >= deadline);
    dispatch_after(dispatch_walltime(NULL, NSEC_PER_MSEC), queue, signalling(ran));
  });
  await(ran);
}

TEST(times_saturate) {
  CHECK(dispatch_time(DISPATCH_TIME_NOW, INT64_MAX) == DISPATCH_TIME_FOREVER);
  CHECK(dispatch_walltime(NULL, INT64_MAX) == DISPATCH_TIME_FOREVER);
  CHECK(dispatch_time(DISPATCH_TIME_FOREVER, -1) == DISPATCH_TIME_FOREVER);
  dispatch_semaphore_t never = dispatch_semaphore_create(0);
  CHECK(dispatch_semaphore_wait(never, dispatch_time(DISPATCH_TIME_NOW, INT64_MIN)) != 0);
  CHECK(dispatch_semaphore_wait(never, dispatch_walltime(NULL, INT64_MIN)) != 0);
}

TEST(dispatch_main_runs_work_sent_from_other_threads) {
  CHECK_LOGS("on main: 1 1", {
    dispatch_queue_t via_main =
        dispatch_queue_create_with_target(NULL, NULL, dispatch_get_main_queue());
    dispatch_async(global_queue(), ^{
      __block bool synced = false;
      dispatch_sync(via_main, ^{
        synced = NSThread.isMainThread;
      });
      dispatch_async(dispatch_get_main_queue(), ^{
        fprintf(stderr, "on main: %d %d", synced, NSThread.isMainThread);
        _exit(0);
      });
    });
    dispatch_main();
  });
}

TEST(an_exception_leaves_a_sync_queue_usable) {
  dispatch_queue_t queue = new_serial_queue();
  CHECK_RAISES(NSGenericException, dispatch_sync(queue, ^{
                 [NSException raise:NSGenericException format:@"thrown"];
               }));
  dispatch_assert_queue_not(queue);
  drain(queue);
}

TEST(misuse_of_queues_is_named) {
  dispatch_queue_t queue = new_serial_queue();
  CHECK_ABORTS("already owned by current thread", dispatch_sync(queue, ^{
                 drain(queue);
               }));
  CHECK_ABORTS("main-thread.*already owned", drain(dispatch_get_main_queue()));
  CHECK_ABORTS("over-resume", dispatch_resume(queue));
  CHECK_ABORTS("expected to execute on queue .serial.", dispatch_assert_queue(queue));
  CHECK_ABORTS("its own target", dispatch_set_target_queue(queue, queue));
  dispatch_queue_t missing = nil;
  CHECK_ABORTS("is NULL", drain(missing));
}

static NSUInteger thread_count(void) {
  return
      [NSFileManager.defaultManager contentsOfDirectoryAtPath:@"/proc/self/task" error:NULL].count;
}

TEST(no_thread_starts_until_work_needs_one) {
  NSUInteger before = thread_count();
  drain(new_serial_queue());
  dispatch_async(dispatch_get_main_queue(), ^{
                 });
  [NSRunLoop.mainRunLoop runUntilDate:NSDate.date];
  CHECK_EQUAL(thread_count(), before);
  dispatch_async(global_queue(), ^{
                 });
  CHECK(thread_count() > before);
}

uint64_t dispatch_benchmark(size_t count, dispatch_block_t block);

TEST(benchmark_runs_its_block_that_many_times) {
  __block int runs = 0;
  dispatch_benchmark(7, ^{
    ++runs;
  });
  CHECK_EQUAL(runs, 7);
}
