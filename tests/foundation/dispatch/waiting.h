// Queues and waits that the dispatch tests share. The runner's alarm ends a wait that never would.
#pragma once

#include <stdatomic.h>

#include "tests/support/foundation_test.h"

static inline dispatch_queue_t global_queue(void) {
  return dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0);
}

static inline dispatch_queue_t new_serial_queue(void) {
  return dispatch_queue_create("serial", DISPATCH_QUEUE_SERIAL);
}

static inline dispatch_queue_t new_concurrent_queue(void) {
  return dispatch_queue_create("concurrent", DISPATCH_QUEUE_CONCURRENT);
}

static inline dispatch_time_t in_milliseconds(int64_t count) {
  return dispatch_time(DISPATCH_TIME_NOW, count * (int64_t)NSEC_PER_MSEC);
}

static inline void await(dispatch_semaphore_t semaphore) {
  dispatch_semaphore_wait(semaphore, DISPATCH_TIME_FOREVER);
}

static inline bool stays_unsignalled(dispatch_semaphore_t semaphore) {
  return dispatch_semaphore_wait(semaphore, in_milliseconds(10)) != 0;
}

static inline dispatch_block_t signalling(dispatch_semaphore_t semaphore) {
  return ^{
    dispatch_semaphore_signal(semaphore);
  };
}

static inline void drain(dispatch_queue_t queue) {
  dispatch_barrier_sync(queue, ^{
                        });
}

static inline void signal_context(void *semaphore) {
  dispatch_semaphore_signal((__bridge_transfer dispatch_semaphore_t)semaphore);
}
