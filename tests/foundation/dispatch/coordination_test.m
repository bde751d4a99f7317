// Once, groups, semaphores, cancellable blocks and sources.
#include "tests/foundation/dispatch/waiting.h"

TEST(once_runs_once_and_makes_other_callers_wait) {
  static dispatch_once_t once;
  static int runs;
  dispatch_group_t group = dispatch_group_create();
  for (int i = 0; i < 8; ++i) {
    dispatch_group_async(group, global_queue(), ^{
      dispatch_once(&once, ^{
        usleep(5000);
        ++runs;
      });
      CHECK_EQUAL(runs, 1);
    });
  }
  dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
}

static void recurse_once(void *predicate) { dispatch_once_f(predicate, predicate, recurse_once); }

TEST(recursive_once_is_named) {
  static dispatch_once_t once;
  CHECK_ABORTS("recursively", recurse_once(&once));
}

TEST(a_group_notifies_each_time_it_empties) {
  dispatch_group_t group = dispatch_group_create();
  dispatch_semaphore_t notified = dispatch_semaphore_create(0);
  CHECK_ABORTS("Unbalanced", dispatch_group_leave(group));
  for (int round = 0; round < 2; ++round) {
    dispatch_group_enter(group);
    dispatch_group_notify(group, global_queue(), signalling(notified));
    CHECK(dispatch_group_wait(group, DISPATCH_TIME_NOW) != 0);
    CHECK(stays_unsignalled(notified));
    dispatch_group_leave(group);
    await(notified);
  }
  dispatch_group_notify_f(group, global_queue(), (__bridge_retained void *)notified,
                          signal_context);
  await(notified);
}

TEST(a_semaphore_counts_and_a_timeout_takes_nothing) {
  CHECK(dispatch_semaphore_create(-1) == nil);
  dispatch_semaphore_t semaphore = dispatch_semaphore_create(1);
  CHECK_EQUAL(dispatch_semaphore_wait(semaphore, DISPATCH_TIME_NOW), 0);
  CHECK(stays_unsignalled(semaphore));
  CHECK_EQUAL(dispatch_semaphore_signal(semaphore), 0);

  __block int count = 0;
  dispatch_apply(5000, global_queue(), ^(size_t i) {
    await(semaphore);
    ++count;
    dispatch_semaphore_signal(semaphore);
  });
  CHECK_EQUAL(count, 5000);
}

TEST(a_cancelled_block_completes_without_running) {
  __block int runs = 0;
  dispatch_block_t cancelled = dispatch_block_create(0, ^{
    runs += 10;
  });
  dispatch_block_t kept = dispatch_block_create(0, ^{
    runs += 1;
  });
  dispatch_semaphore_t notified = dispatch_semaphore_create(0);
  dispatch_block_notify(cancelled, global_queue(), signalling(notified));
  dispatch_block_cancel(cancelled);
  CHECK(dispatch_block_testcancel(cancelled) && !dispatch_block_testcancel(kept));
  CHECK(dispatch_block_wait(kept, DISPATCH_TIME_NOW) != 0);
  CHECK_ABORTS("not made by dispatch_block_create", dispatch_block_cancel(signalling(notified)));

  dispatch_async(global_queue(), cancelled);
  dispatch_async(global_queue(), kept);
  await(notified);
  CHECK_EQUAL(dispatch_block_wait(kept, DISPATCH_TIME_FOREVER), 0);
  CHECK_EQUAL(runs, 1);
}

TEST(a_timer_repeats_until_cancelled_and_then_drops_its_handlers) {
  dispatch_queue_t queue = new_serial_queue();
  dispatch_semaphore_t cancelled = dispatch_semaphore_create(0);
  __block int calls = 0;
  __weak id weak;
  @autoreleasepool {
    dispatch_source_t timer = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, queue);
    weak = timer;
    dispatch_source_set_timer(timer, DISPATCH_TIME_NOW, NSEC_PER_MSEC, 0);
    dispatch_source_set_event_handler(timer, ^{
      CHECK(dispatch_source_get_data(timer) >= 1);
      if (++calls == 3) dispatch_source_cancel(timer);
    });
    dispatch_source_set_cancel_handler(timer, signalling(cancelled));
    dispatch_resume(timer);
  }
  await(cancelled);
  CHECK_EQUAL(calls, 3);
  while (weak) usleep(100);
}

TEST(a_timer_can_be_moved_and_does_not_keep_itself_alive) {
  dispatch_semaphore_t fired = dispatch_semaphore_create(0);
  dispatch_source_t timer = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, NULL);
  dispatch_source_set_event_handler(timer, signalling(fired));
  dispatch_source_set_timer(timer, in_milliseconds(3600000), NSEC_PER_SEC, 0);
  dispatch_activate(timer);
  dispatch_source_set_timer(timer, in_milliseconds(1), DISPATCH_TIME_FOREVER, 0);
  await(fired);
  CHECK(stays_unsignalled(fired));

  dispatch_source_set_timer(timer, in_milliseconds(3600000), NSEC_PER_SEC, 0);
  dispatch_set_context(timer, (__bridge_retained void *)fired);
  dispatch_set_finalizer_f(timer, signal_context);
  timer = nil;
  await(fired);
}

static uintptr_t merged(dispatch_source_type_t type) {
  dispatch_source_t source = dispatch_source_create(type, 0, 0, NULL);
  dispatch_semaphore_t delivered = dispatch_semaphore_create(0);
  dispatch_source_set_registration_handler(source, signalling(delivered));
  dispatch_source_set_event_handler(source, signalling(delivered));
  dispatch_source_merge_data(source, 6);
  dispatch_source_merge_data(source, 3);
  dispatch_resume(source);
  await(delivered);
  await(delivered);
  return dispatch_source_get_data(source);
}

TEST(data_sources_merge_what_waits) {
  CHECK_EQUAL(merged(DISPATCH_SOURCE_TYPE_DATA_ADD), 9);
  CHECK_EQUAL(merged(DISPATCH_SOURCE_TYPE_DATA_OR), 7);
  CHECK_EQUAL(merged(DISPATCH_SOURCE_TYPE_DATA_REPLACE), 3);
}
