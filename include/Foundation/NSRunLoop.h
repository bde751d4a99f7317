// A thread's run loop, and messages sent through it after a delay.
#pragma once

#include <CoreFoundation/CFRunLoop.h>
#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSDate, NSPort, NSTimer;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSRunLoopMode const NSDefaultRunLoopMode;
FOUNDATION_EXPORT NSRunLoopMode const NSRunLoopCommonModes;

// Any thread may add to a run loop; only its own may run it. The main thread's also runs the main
// dispatch queue, in the common modes.
GRAFT_CLASS_EXPORT
@interface NSRunLoop : NSObject

@property(class, readonly, strong) NSRunLoop *currentRunLoop;
@property(class, readonly, strong) NSRunLoop *mainRunLoop;
@property(nullable, readonly, copy) NSRunLoopMode currentMode;
- (CFRunLoopRef)getCFRunLoop CF_RETURNS_NOT_RETAINED;

- (void)addTimer:(NSTimer *)timer forMode:(NSRunLoopMode)mode;
- (void)addPort:(NSPort *)port forMode:(NSRunLoopMode)mode;
- (void)removePort:(NSPort *)port forMode:(NSRunLoopMode)mode;
- (void)performBlock:(void (^)(void))block;
- (void)performInModes:(NSArray<NSRunLoopMode> *)modes block:(void (^)(void))block;

// Each returns at once when the mode has nothing to wait for.
- (void)run;
- (void)runUntilDate:(NSDate *)limit;
- (BOOL)runMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit;
- (void)acceptInputForMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit;

@end

@interface NSObject (NSDelayedPerforming)

- (void)performSelector:(SEL)selector
             withObject:(nullable id)argument
             afterDelay:(NSTimeInterval)delay;
- (void)performSelector:(SEL)selector
             withObject:(nullable id)argument
             afterDelay:(NSTimeInterval)delay
                inModes:(NSArray<NSRunLoopMode> *)modes;

// These cancel requests that were made on the current thread.
+ (void)cancelPreviousPerformRequestsWithTarget:(id)target;
+ (void)cancelPreviousPerformRequestsWithTarget:(id)target
                                       selector:(SEL)selector
                                         object:(nullable id)argument;

@end

NS_ASSUME_NONNULL_END
