// What the run loop's classes, and threads, know of one another.
#pragma once

#import <Foundation/NSRunLoop.h>
#import <Foundation/NSThread.h>
#import <Foundation/NSTimer.h>

#include "foundation/run_loop/loop.h"

// A timer, port, source or observer.
@protocol GraftRunLoopInput
- (graft::run_loop::Input &)runLoopInput;
@end

@interface NSTimer () <GraftRunLoopInput>
@end

@interface NSRunLoop ()
- (instancetype)initForMainThread:(BOOL)isMain;
- (graft::run_loop::Loop &)loop;
- (graft::run_loop::Mode &)modeNamed:(NSRunLoopMode)name;
- (void)addInput:(id<GraftRunLoopInput>)input forMode:(NSRunLoopMode)mode;
- (void)removeInput:(id<GraftRunLoopInput>)input forMode:(NSRunLoopMode)mode;
- (void)performInModes:(NSArray<NSRunLoopMode> *)modes
              asSource:(BOOL)asSource
                 block:(void (^)(void))block;
@end

@interface NSThread ()
- (NSRunLoop *)graft_runLoop;
@end
