// NSRunLoop, which is also what a CFRunLoopRef points to.
#import <Foundation/NSArray.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSPort.h>
#import <Foundation/NSString.h>

#import "foundation/run_loop/NSRunLoop+Private.h"
#include "foundation/support/raise.h"

using graft::run_loop::Input;
using graft::run_loop::Loop;
using graft::run_loop::Mode;

NSRunLoopMode const NSDefaultRunLoopMode = @"kCFRunLoopDefaultMode";
NSRunLoopMode const NSRunLoopCommonModes = @"kCFRunLoopCommonModes";

@interface NSPort () <GraftRunLoopInput>
@end

@implementation NSRunLoop {
  std::optional<Loop> _loop;
}

+ (NSRunLoop *)currentRunLoop {
  return [NSThread.currentThread graft_runLoop];
}

+ (NSRunLoop *)mainRunLoop {
  return [NSThread.mainThread graft_runLoop];
}

// Only a thread has a run loop.
- (instancetype)init {
  [self release];
  return nil;
}

- (instancetype)initForMainThread:(BOOL)isMain {
  if ((self = [super init])) _loop.emplace(self, isMain);
  return self;
}

- (Loop &)loop {
  return *_loop;
}

- (CFRunLoopRef)getCFRunLoop {
  return (CFRunLoopRef)self;
}

- (Mode &)modeNamed:(NSRunLoopMode)name {
  const char *text = name.UTF8String;
  if (!text) graft::raise_invalid_argument("*** NSRunLoop: the mode is nil");
  return _loop->mode_named(text);
}

- (NSRunLoopMode)currentMode {
  const Mode *mode = _loop->current_mode();
  if (!mode) return nil;
  // Programs compare this one by address.
  if (mode == &[self modeNamed:NSDefaultRunLoopMode]) return NSDefaultRunLoopMode;
  return [NSString stringWithUTF8String:mode->name.c_str()];
}

- (void)addInput:(id<GraftRunLoopInput>)input forMode:(NSRunLoopMode)mode {
  if (!input) graft::raise_invalid_argument("*** NSRunLoop: cannot add nil to mode %@", mode);
  [input runLoopInput].add_to([self modeNamed:mode]);
}

- (void)removeInput:(id<GraftRunLoopInput>)input forMode:(NSRunLoopMode)mode {
  if (input) [input runLoopInput].remove_from([self modeNamed:mode]);
}

- (void)addTimer:(NSTimer *)timer forMode:(NSRunLoopMode)mode {
  [self addInput:timer forMode:mode];
}

- (void)addPort:(NSPort *)port forMode:(NSRunLoopMode)mode {
  [self addInput:port forMode:mode];
}

- (void)removePort:(NSPort *)port forMode:(NSRunLoopMode)mode {
  [self removeInput:port forMode:mode];
}

- (void)performBlock:(void (^)(void))block {
  [self performInModes:@[ NSDefaultRunLoopMode ] block:block];
}

- (void)performInModes:(NSArray<NSRunLoopMode> *)modes block:(void (^)(void))block {
  [self performInModes:modes asSource:NO block:block];
}

- (void)performInModes:(NSArray<NSRunLoopMode> *)names
              asSource:(BOOL)asSource
                 block:(void (^)(void))block {
  if (!block) graft::raise_invalid_argument("*** NSRunLoop: the block is nil");
  std::vector<const Mode *> modes;
  for (NSRunLoopMode name in names) modes.push_back(&[self modeNamed:name]);
  if (!modes.empty()) _loop->perform(std::move(modes), block, asSource);
}

- (void)run {
  [self runUntilDate:NSDate.distantFuture];
}

- (void)runUntilDate:(NSDate *)limit {
  while ([self runMode:NSDefaultRunLoopMode beforeDate:limit] && limit.timeIntervalSinceNow > 0) {
  }
}

- (BOOL)runMode:(NSRunLoopMode)name beforeDate:(NSDate *)limit {
  Mode &mode = [self modeNamed:name];
  if (self != NSRunLoop.currentRunLoop) {
    graft::raise_inconsistency("*** NSRunLoop: only its own thread may run %@", self);
  }
  if (!_loop->can_run(mode)) return NO;
  _loop->run(mode, graft::after_seconds(limit.timeIntervalSinceNow), /*return_after_source=*/true);
  return YES;
}

- (void)acceptInputForMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit {
  [self runMode:mode beforeDate:limit];
}

@end

@implementation NSPort {
  Input _input;
}

+ (NSPort *)port {
  return graft::autoreleased([NSMachPort new]);
}

- (instancetype)init {
  if ((self = [super init])) _input.define({.object = self}, {});
  return self;
}

- (Input &)runLoopInput {
  return _input;
}

- (BOOL)isValid {
  return _input.is_valid();
}

- (void)invalidate {
  _input.invalidate();
}

@end

@implementation NSMachPort
@end
