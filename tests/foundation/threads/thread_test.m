// Threads, messages between them, and locks.
#include <pthread.h>

#include "tests/support/foundation_test.h"

static void join(NSThread *thread) {
  while (!thread.finished) [NSThread sleepForTimeInterval:0.0005];
}

static NSThread *started(void (^body)(void)) {
  NSThread *thread = [[NSThread alloc] initWithBlock:body];
  [thread start];
  return thread;
}

@interface ThreadRecorder : NSObject
@property NSThread *thread;
@end

@implementation ThreadRecorder
- (void)record {
  self.thread = NSThread.currentThread;
}
@end

TEST(a_thread_has_its_own_object_dictionary_and_state) {
  CHECK(NSThread.isMainThread && NSThread.currentThread == NSThread.mainThread);
  NSThread.currentThread.threadDictionary[@"key"] = @"main";
  NSThread *thread = [[NSThread alloc] initWithBlock:^{
    NSThread *current = NSThread.currentThread;
    CHECK(!NSThread.isMainThread && !current.isMainThread && current.executing);
    CHECK_OBJECTS(current.name, @"a name longer than Linux allows");
    CHECK_EQUAL(current.threadDictionary.count, 0);
  }];
  thread.name = @"a name longer than Linux allows";
  CHECK(!thread.executing && !thread.finished);
  [thread start];
  join(thread);
  CHECK(!thread.executing && NSThread.isMultiThreaded);
  CHECK_RAISES(NSInvalidArgumentException, [thread start]);
  CHECK_RAISES(NSInvalidArgumentException, [NSThread detachNewThreadSelector:@selector(record)
                                                                    toTarget:@1
                                                                  withObject:nil]);
}

TEST(exit_ends_the_thread_there) {
  join(started(^{
    [NSThread exit];
    CHECK(false);
  }));
}

static void *keep_in_thread(void *object) {
  @autoreleasepool {
    NSThread.currentThread.threadDictionary[@"kept"] = (__bridge_transfer id)object;
  }
  return NULL;
}

TEST(a_foreign_thread_releases_its_dictionary_on_exit) {
  id object = [NSObject new];
  __weak id weak = object;
  void *owned = (__bridge_retained void *)object;
  object = nil;
  pthread_t thread;
  pthread_create(&thread, NULL, keep_in_thread, owned);
  pthread_join(thread, NULL);
  CHECK(weak == nil);
}

TEST(messages_reach_the_chosen_thread) {
  ThreadRecorder *recorder = [ThreadRecorder new];
  NSThread *worker = started(^{
    [NSRunLoop.currentRunLoop addPort:[NSPort port] forMode:NSDefaultRunLoopMode];
    [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
  });
  [recorder performSelector:@selector(record) onThread:worker withObject:nil waitUntilDone:YES];
  CHECK(recorder.thread == worker);
  join(worker);
  CHECK_RAISES(NSDestinationInvalidException, [recorder performSelector:@selector(record)
                                                               onThread:worker
                                                             withObject:nil
                                                          waitUntilDone:YES]);

  worker = started(^{
    [recorder performSelectorOnMainThread:@selector(record) withObject:nil waitUntilDone:YES];
    CHECK(recorder.thread == NSThread.mainThread);
  });
  [NSRunLoop.mainRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
  join(worker);

  [recorder performSelectorInBackground:@selector(record) withObject:nil];
  while (recorder.thread == NSThread.mainThread) [NSThread sleepForTimeInterval:0.0005];
  join(recorder.thread);
}

TEST(every_lock_excludes) {
  for (id<NSLocking> lock in
       @[ [NSLock new], [NSRecursiveLock new], [NSCondition new], [NSConditionLock new] ]) {
    __block int count = 0;
    dispatch_apply(5000, DISPATCH_APPLY_AUTO, ^(size_t i) {
      [lock lock];
      ++count;
      [lock unlock];
    });
    CHECK_EQUAL(count, 5000);
  }
}

TEST(a_recursive_lock_is_held_until_its_last_unlock) {
  NSRecursiveLock *lock = [NSRecursiveLock new];
  [lock lock];
  CHECK([lock tryLock]);
  [lock unlock];
  join(started(^{
    CHECK(![lock lockBeforeDate:[NSDate dateWithTimeIntervalSinceNow:0.002]]);
  }));
  [lock unlock];
  join(started(^{
    CHECK([lock tryLock]);
  }));
}

TEST(unlocking_what_is_not_locked_is_reported) {
  CHECK_LOGS("unlocked when not locked", [[NSLock new] unlock]);
}

TEST(conditions_pass_turns_between_threads) {
  NSConditionLock *turn = [[NSConditionLock alloc] initWithCondition:0];
  NSCondition *condition = [NSCondition new];
  __block bool done = false;
  CHECK(![turn tryLockWhenCondition:1]);
  [condition lock];
  CHECK(![condition waitUntilDate:NSDate.distantPast]);
  NSThread *other = started(^{
    [turn lockWhenCondition:1];
    [turn unlockWithCondition:2];
    [condition lock];
    done = true;
    [condition unlock];
    [condition signal];
  });
  [turn lockWhenCondition:0];
  [turn unlockWithCondition:1];
  while (!done) [condition wait];
  [condition unlock];
  CHECK_EQUAL(turn.condition, 2);
  join(other);
}
