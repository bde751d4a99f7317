// CoreFoundation's functions for run loops.
#import <Foundation/NSArray.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSString.h>

#include <memory>

#import "foundation/run_loop/NSRunLoop+Private.h"

using graft::run_loop::Input;
using graft::run_loop::Mode;

const CFRunLoopMode kCFRunLoopDefaultMode = (CFRunLoopMode) @"kCFRunLoopDefaultMode";
const CFRunLoopMode kCFRunLoopCommonModes = (CFRunLoopMode) @"kCFRunLoopCommonModes";

// A source or an observer.
@interface __NSCFRunLoopInput : NSObject <GraftRunLoopInput>
@end

@implementation __NSCFRunLoopInput {
  Input _input;
}

- (Input &)runLoopInput {
  return _input;
}

@end

static NSRunLoop *as_object(CFRunLoopRef loop) { return (NSRunLoop *)loop; }

static Input &input_of(CFTypeRef input) { return [(id<GraftRunLoopInput>)input runLoopInput]; }

static void add_input(CFRunLoopRef loop, CFTypeRef input, CFRunLoopMode mode) {
  [as_object(loop) addInput:(id)input forMode:(NSString *)mode];
}

static void remove_input(CFRunLoopRef loop, CFTypeRef input, CFRunLoopMode mode) {
  [as_object(loop) removeInput:(id)input forMode:(NSString *)mode];
}

CFRunLoopRef CFRunLoopGetCurrent() { return [NSRunLoop.currentRunLoop getCFRunLoop]; }

CFRunLoopRef CFRunLoopGetMain() { return [NSRunLoop.mainRunLoop getCFRunLoop]; }

CFRunLoopMode CFRunLoopCopyCurrentMode(CFRunLoopRef loop) {
  return (CFRunLoopMode)[as_object(loop).currentMode copy];
}

void CFRunLoopAddCommonMode(CFRunLoopRef loop, CFRunLoopMode mode) {
  [as_object(loop) loop].make_common([as_object(loop) modeNamed:(NSString *)mode]);
}

void CFRunLoopRun() { CFRunLoopRunInMode(kCFRunLoopDefaultMode, __builtin_inf(), false); }

CFRunLoopRunResult CFRunLoopRunInMode(CFRunLoopMode mode, CFTimeInterval seconds,
                                      Boolean returnAfterSourceHandled) {
  NSRunLoop *current = NSRunLoop.currentRunLoop;
  return [current loop].run([current modeNamed:(NSString *)mode], graft::after_seconds(seconds),
                            returnAfterSourceHandled);
}

void CFRunLoopStop(CFRunLoopRef loop) {
  if (loop) [as_object(loop) loop].stop();
}

void CFRunLoopWakeUp(CFRunLoopRef loop) {
  if (loop) [as_object(loop) loop].wake();
}

Boolean CFRunLoopIsWaiting(CFRunLoopRef loop) { return [as_object(loop) loop].is_waiting(); }

void CFRunLoopPerformBlock(CFRunLoopRef loop, CFTypeRef modes, void (^block)()) {
  @autoreleasepool {
    NSArray *names = [(id)modes isKindOfClass:NSArray.class] ? (id)modes : @[ (id)modes ];
    [as_object(loop) performInModes:names block:block];
  }
}

CFRunLoopObserverRef CFRunLoopObserverCreateWithHandler(CFAllocatorRef, CFOptionFlags activities,
                                                        Boolean repeats, CFIndex order,
                                                        void (^handler)(CFRunLoopObserverRef,
                                                                        CFRunLoopActivity)) {
  auto observer = (CFRunLoopObserverRef)[__NSCFRunLoopInput new];
  input_of(observer).define({.object = (id)observer,
                             .kind = graft::run_loop::kObserver,
                             .order = order,
                             .repeats = repeats != 0,
                             .activities = activities},
                            {.action = graft::copy_of_block(^(CFRunLoopActivity activity) {
                               handler(observer, activity);
                             })});
  return observer;
}

CFRunLoopTimerRef CFRunLoopTimerCreateWithHandler(CFAllocatorRef, CFAbsoluteTime fireDate,
                                                  CFTimeInterval interval, CFOptionFlags, CFIndex,
                                                  void (^handler)(CFRunLoopTimerRef)) {
  @autoreleasepool {
    NSDate *date = [NSDate dateWithTimeIntervalSinceReferenceDate:fireDate];
    return (CFRunLoopTimerRef)[[NSTimer alloc] initWithFireDate:date
                                                       interval:interval
                                                        repeats:interval > 0
                                                          block:(void (^)(NSTimer *))handler];
  }
}

CFRunLoopSourceRef CFRunLoopSourceCreate(CFAllocatorRef, CFIndex order,
                                         CFRunLoopSourceContext *context) {
  const CFRunLoopSourceContext calls = *context;
  void *kept = calls.retain ? const_cast<void *>(calls.retain(calls.info)) : calls.info;
  std::shared_ptr<void> info(kept, [release = calls.release](void *released) {
    if (release) release(released);
  });
  Input::Action perform = ^(unsigned long) {
    if (calls.perform) calls.perform(info.get());
  };
  Input::MembershipHandler report = ^(const Mode &mode, bool joined) {
    auto callback = joined ? calls.schedule : calls.cancel;
    if (!callback) return;
    graft::Ref name = graft::adopt([[NSString alloc] initWithUTF8String:mode.name.c_str()]);
    callback(info.get(), (CFRunLoopRef)mode.loop.object, (CFRunLoopMode)name.get());
  };
  auto source = (CFRunLoopSourceRef)[__NSCFRunLoopInput new];
  input_of(source).define({.object = (id)source, .order = order},
                          {.action = graft::copy_of_block(perform),
                           .membership_changed = graft::copy_of_block(report)});
  return source;
}

void CFRunLoopSourceSignal(CFRunLoopSourceRef source) { input_of(source).signal(); }

void CFRunLoopAddObserver(CFRunLoopRef loop, CFRunLoopObserverRef observer, CFRunLoopMode mode) {
  add_input(loop, observer, mode);
}

void CFRunLoopRemoveObserver(CFRunLoopRef loop, CFRunLoopObserverRef observer, CFRunLoopMode mode) {
  remove_input(loop, observer, mode);
}

void CFRunLoopObserverInvalidate(CFRunLoopObserverRef observer) { input_of(observer).invalidate(); }

Boolean CFRunLoopObserverIsValid(CFRunLoopObserverRef observer) {
  return input_of(observer).is_valid();
}

void CFRunLoopAddTimer(CFRunLoopRef loop, CFRunLoopTimerRef timer, CFRunLoopMode mode) {
  add_input(loop, timer, mode);
}

void CFRunLoopRemoveTimer(CFRunLoopRef loop, CFRunLoopTimerRef timer, CFRunLoopMode mode) {
  remove_input(loop, timer, mode);
}

void CFRunLoopTimerInvalidate(CFRunLoopTimerRef timer) { input_of(timer).invalidate(); }

Boolean CFRunLoopTimerIsValid(CFRunLoopTimerRef timer) { return input_of(timer).is_valid(); }

void CFRunLoopAddSource(CFRunLoopRef loop, CFRunLoopSourceRef source, CFRunLoopMode mode) {
  add_input(loop, source, mode);
}

void CFRunLoopRemoveSource(CFRunLoopRef loop, CFRunLoopSourceRef source, CFRunLoopMode mode) {
  remove_input(loop, source, mode);
}

void CFRunLoopSourceInvalidate(CFRunLoopSourceRef source) { input_of(source).invalidate(); }

Boolean CFRunLoopSourceIsValid(CFRunLoopSourceRef source) { return input_of(source).is_valid(); }
