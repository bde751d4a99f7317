// Run loops, timers and delayed messages.
#include "tests/support/foundation_test.h"

static NSDate *in_seconds(NSTimeInterval seconds) {
  return [NSDate dateWithTimeIntervalSinceNow:seconds];
}

static void run_until(bool (^done)(void)) {
  while (!done()) [NSRunLoop.currentRunLoop runUntilDate:in_seconds(0.001)];
}

TEST(a_mode_with_nothing_in_it_returns_at_once) {
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  CHECK(loop == NSRunLoop.mainRunLoop && loop.getCFRunLoop == CFRunLoopGetMain());
  CHECK(![loop runMode:@"empty" beforeDate:NSDate.distantFuture]);
  NSPort *port = [NSMachPort port];
  [loop addPort:port forMode:@"empty"];
  CHECK_EQUAL(CFRunLoopRunInMode((__bridge CFStringRef) @"empty", 0.001, true),
              kCFRunLoopRunTimedOut);
  [port invalidate];
  CHECK_EQUAL(CFRunLoopRunInMode((__bridge CFStringRef) @"empty", 1e9, true),
              kCFRunLoopRunFinished);
}

TEST(the_main_loop_runs_the_main_queue_but_does_not_reenter_it) {
  NSMutableString *log = [NSMutableString string];
  dispatch_async(dispatch_get_main_queue(), ^{
    [NSRunLoop.mainRunLoop runUntilDate:in_seconds(0.002)];
    [log appendString:@"a"];
  });
  dispatch_async(dispatch_get_main_queue(), ^{
    [log appendString:@"b"];
  });
  CHECK([NSRunLoop.mainRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture]);
  CHECK_OBJECTS(log, @"ab");

  dispatch_after(dispatch_time(DISPATCH_TIME_NOW, NSEC_PER_MSEC), dispatch_get_main_queue(), ^{
    CFRunLoopStop(CFRunLoopGetCurrent());
  });
  CHECK_EQUAL(CFRunLoopRunInMode(kCFRunLoopDefaultMode, 1e9, false), kCFRunLoopRunStopped);
}

TEST(timers_fire_by_date_and_a_mode_ends_with_its_last_timer) {
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  NSMutableString *log = [NSMutableString string];
  NSTimer *repeating = [NSTimer timerWithTimeInterval:0.001
                                              repeats:YES
                                                block:^(NSTimer *timer) {
                                                  CHECK_OBJECTS(loop.currentMode, @"timers");
                                                  [log appendString:@"r"];
                                                  if (log.length == 4) [timer invalidate];
                                                }];
  NSTimer *once = [[NSTimer alloc] initWithFireDate:NSDate.distantFuture
                                           interval:1
                                            repeats:NO
                                              block:^(NSTimer *timer) {
                                                [log appendString:@"o"];
                                                repeating.fireDate = in_seconds(0.001);
                                              }];
  repeating.fireDate = NSDate.distantFuture;
  [loop addTimer:repeating forMode:@"timers"];
  [loop addTimer:once forMode:@"timers"];
  CHECK_OBJECTS(once.fireDate, NSDate.distantFuture);
  once.fireDate = NSDate.date;
  [loop runMode:@"timers" beforeDate:NSDate.distantFuture];
  CHECK_OBJECTS(log, @"orrr");
  CHECK(!once.valid && once.timeInterval == 0 && loop.currentMode == nil);
}

TEST(a_timer_keeps_its_target_until_it_is_invalidated) {
  __weak NSMutableSet *weak;
  NSTimer *timer;
  @autoreleasepool {
    NSMutableSet *target = [NSMutableSet set];
    weak = target;
    timer = [NSTimer scheduledTimerWithTimeInterval:3600
                                             target:target
                                           selector:@selector(addObject:)
                                           userInfo:@"info"
                                            repeats:YES];
    target = nil;
  }
  @autoreleasepool {
    [timer fire];
    CHECK([weak containsObject:timer]);
    CHECK_OBJECTS(timer.userInfo, @"info");
    [timer invalidate];
  }
  CHECK(weak == nil && timer.userInfo == nil);
}

TEST(common_modes_share_their_timers) {
  __block bool fired = false;
  NSTimer *timer = [NSTimer timerWithTimeInterval:0
                                          repeats:NO
                                            block:^(NSTimer *each) {
                                              fired = true;
                                            }];
  [NSRunLoop.mainRunLoop addTimer:timer forMode:NSRunLoopCommonModes];
  CHECK(![NSRunLoop.mainRunLoop runMode:@"custom" beforeDate:NSDate.date]);
  CFRunLoopAddCommonMode(CFRunLoopGetMain(), (__bridge CFStringRef) @"custom");
  CHECK([NSRunLoop.mainRunLoop runMode:@"custom" beforeDate:NSDate.date] && fired);
}

TEST(observers_hear_a_pass_in_order) {
  NSMutableArray *heard = [NSMutableArray array];
  CFRunLoopObserverRef observer =
      CFRunLoopObserverCreateWithHandler(kCFAllocatorDefault, kCFRunLoopAllActivities, true, 0,
                                         ^(CFRunLoopObserverRef each, CFRunLoopActivity activity) {
                                           [heard addObject:@(activity)];
                                           if (activity == kCFRunLoopBeforeWaiting)
                                             CFRunLoopStop(CFRunLoopGetCurrent());
                                         });
  CFRunLoopAddObserver(CFRunLoopGetCurrent(), observer, kCFRunLoopDefaultMode);
  CFRunLoopRun();
  CFRunLoopRemoveObserver(CFRunLoopGetCurrent(), observer, kCFRunLoopDefaultMode);
  CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0, false);
  CHECK_OBJECTS(heard, @[ @1, @2, @4, @32, @64, @128 ]);
  CHECK(CFRunLoopObserverIsValid(observer));
  CFRelease(observer);
}

static void count_call(void *count) { ++*(int *)count; }

TEST(a_source_performs_once_for_any_number_of_signals) {
  int count = 0;
  CFRunLoopSourceContext context = {.info = &count, .perform = count_call};
  CFRunLoopSourceRef source = CFRunLoopSourceCreate(NULL, 0, &context);
  CFRunLoopAddSource(CFRunLoopGetCurrent(), source, kCFRunLoopCommonModes);
  CFRunLoopSourceSignal(source);
  CFRunLoopSourceSignal(source);
  CHECK_EQUAL(CFRunLoopRunInMode(kCFRunLoopDefaultMode, 1e9, true), kCFRunLoopRunHandledSource);
  CHECK_EQUAL(CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0, true), kCFRunLoopRunTimedOut);
  CHECK_EQUAL(count, 1);
  CFRunLoopSourceInvalidate(source);
  CFRelease(source);
}

TEST(delayed_messages_come_in_order_unless_cancelled) {
  NSMutableArray *kept = [NSMutableArray array];
  NSMutableArray *dropped = [NSMutableArray array];
  for (NSString *word in @[ @"a", @"b", @"c" ]) {
    [dropped performSelector:@selector(addObject:) withObject:word afterDelay:0];
    [kept performSelector:@selector(addObject:) withObject:word afterDelay:0];
  }
  [NSObject cancelPreviousPerformRequestsWithTarget:dropped];
  [NSObject cancelPreviousPerformRequestsWithTarget:kept
                                           selector:@selector(addObject:)
                                             object:[@"b" mutableCopy]];
  CHECK_EQUAL(kept.count, 0);
  run_until(^bool {
    return kept.count >= 2;
  });
  CHECK_OBJECTS(kept, @[ @"a", @"c" ]);
  CHECK_EQUAL(dropped.count, 0);
}

TEST(an_exception_passes_through_and_leaves_the_loop_usable) {
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  NSException *exception = [NSException exceptionWithName:@"Thrown" reason:nil userInfo:nil];
  [exception performSelector:@selector(raise) withObject:nil afterDelay:0];
  CHECK_RAISES(@"Thrown", [loop run]);
  CHECK(loop.currentMode == nil);
  __block bool ran = false;
  [loop performBlock:^{
    ran = true;
  }];
  run_until(^{
    return ran;
  });
}
