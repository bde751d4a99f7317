// NSTimer, which is also what a CFRunLoopTimerRef points to.
#import <Foundation/NSDate.h>
#import <Foundation/NSInvocation.h>

#include <algorithm>

#include "foundation/debugging/links.h"
#import "foundation/run_loop/NSRunLoop+Private.h"
#include "foundation/support/raise.h"

static NSTimer *scheduled(NSTimer *timer) {
  [NSRunLoop.currentRunLoop addTimer:timer forMode:NSDefaultRunLoopMode];
  return timer;
}

static void (^sender_of(SEL selector, id target))(NSTimer *) {
  if (!selector) graft::raise_invalid_argument("*** NSTimer: the selector is NULL");
  return [[^(NSTimer *timer) {
    [target performSelector:selector withObject:timer];
  } copy] autorelease];
}

@implementation NSTimer {
  graft::run_loop::Input _input;
  NSTimeInterval _timeInterval;
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                           repeats:(BOOL)repeats
                             block:(void (^)(NSTimer *))block {
  return [self timerAfter:interval repeats:repeats userInfo:nil block:block];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                        invocation:(NSInvocation *)invocation
                           repeats:(BOOL)repeats {
  [invocation retainArguments];
  return [self timerWithTimeInterval:interval
                             repeats:repeats
                               block:^(NSTimer *) {
                                 [invocation invoke];
                               }];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                            target:(id)target
                          selector:(SEL)selector
                          userInfo:(id)userInfo
                           repeats:(BOOL)repeats {
  return [self timerAfter:interval
                  repeats:repeats
                 userInfo:userInfo
                    block:sender_of(selector, target)];
}

+ (NSTimer *)timerAfter:(NSTimeInterval)interval
                repeats:(BOOL)repeats
               userInfo:(id)userInfo
                  block:(void (^)(NSTimer *))block {
  NSDate *date = [NSDate dateWithTimeIntervalSinceNow:interval];
  return graft::autoreleased([[self alloc] initWithFireDate:date
                                                   interval:interval
                                                    repeats:repeats
                                                   userInfo:userInfo
                                                      block:block]);
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                    repeats:(BOOL)repeats
                                      block:(void (^)(NSTimer *))block {
  return scheduled([self timerWithTimeInterval:interval repeats:repeats block:block]);
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                 invocation:(NSInvocation *)invocation
                                    repeats:(BOOL)repeats {
  return scheduled([self timerWithTimeInterval:interval invocation:invocation repeats:repeats]);
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                     target:(id)target
                                   selector:(SEL)selector
                                   userInfo:(id)userInfo
                                    repeats:(BOOL)repeats {
  return scheduled([self timerWithTimeInterval:interval
                                        target:target
                                      selector:selector
                                      userInfo:userInfo
                                       repeats:repeats]);
}

- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)interval
                         repeats:(BOOL)repeats
                           block:(void (^)(NSTimer *))block {
  return [self initWithFireDate:date interval:interval repeats:repeats userInfo:nil block:block];
}

- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)interval
                          target:(id)target
                        selector:(SEL)selector
                        userInfo:(id)userInfo
                         repeats:(BOOL)repeats {
  return [self initWithFireDate:date
                       interval:interval
                        repeats:repeats
                       userInfo:userInfo
                          block:sender_of(selector, target)];
}

- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)interval
                         repeats:(BOOL)repeats
                        userInfo:(id)userInfo
                           block:(void (^)(NSTimer *))block {
  if (!block) {
    [self release];
    graft::raise_invalid_argument("*** NSTimer: the block is nil");
  }
  if (!(self = [super init])) return nil;
  constexpr NSTimeInterval kShortestInterval = 0.0001;
  _timeInterval = repeats ? std::max(kShortestInterval, interval) : 0;
  void *unretained = self;
  _input.define({.object = self,
                 .kind = graft::run_loop::kTimer,
                 .repeats = repeats != NO,
                 .interval = graft::nanoseconds_in(_timeInterval)},
                {.action = graft::copy_of_block(^(unsigned long) {
                   block((NSTimer *)unretained);
                 }),
                 .info = graft::Ref<>(userInfo)});
  self.fireDate = date;
  return self;
}

- (graft::run_loop::Input &)runLoopInput {
  return _input;
}

- (void)fire {
  _input.fire();
}

- (void)invalidate {
  _input.invalidate();
}

- (BOOL)isValid {
  return _input.is_valid();
}

- (NSDate *)fireDate {
  return [NSDate dateWithTimeIntervalSinceReferenceDate:_input.fire_date()];
}

- (void)setFireDate:(NSDate *)date {
  if (!_input.is_valid()) return;
  _input.set_fire_time(graft::after_seconds(date.timeIntervalSinceNow),
                       date.timeIntervalSinceReferenceDate);
}

- (id)userInfo {
  id info = _input.info().detach();
  return graft::autoreleased(info);
}

- (void)graft_visitReferences:(graft_reference_visitor)visit {
  std::lock_guard guard(graft::run_loop::state_lock);
  visit(_input.callbacks().action.get(), ".block");
  visit(_input.callbacks().info.get(), ".userInfo");
}

@end
