// Sending a message later, or on another thread.
#import <Foundation/NSArray.h>
#import <Foundation/NSException.h>

#include <map>
#include <memory>

#import "foundation/run_loop/NSRunLoop+Private.h"
#include "foundation/support/raise.h"

namespace {

struct Request {
  SEL selector;
  // The timer keeps the argument, and the target, alive.
  id argument;
  graft::Ref<NSTimer *> timer;
};
// A target's address, and a serial number.
using RequestKey = std::pair<const void *, uint64_t>;

}  // namespace

// The delayed messages of one run loop, which only its thread touches.
@interface _NSDelayedPerforms : NSObject {
 @public
  std::map<RequestKey, Request> requests;
  uint64_t lastSerial;
}
@end

@implementation _NSDelayedPerforms
@end

static _NSDelayedPerforms *delayed_performs() {
  static char key;
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  if (id existing = objc_getAssociatedObject(loop, &key)) return existing;
  graft::Ref created = graft::adopt([_NSDelayedPerforms new]);
  objc_setAssociatedObject(loop, &key, created.get(), OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  return created.get();
}

template <typename Predicate>
static void cancel_delayed(id target, Predicate matches) {
  auto &requests = delayed_performs()->requests;
  std::vector<graft::Ref<NSTimer *>> cancelled;
  for (auto each = requests.lower_bound({target, 0});
       each != requests.end() && each->first.first == target;) {
    if (matches(each->second)) {
      cancelled.push_back(std::move(each->second.timer));
      each = requests.erase(each);
    } else {
      ++each;
    }
  }
  // This can deallocate the target, which may well cancel again.
  for (const auto &timer : cancelled) [timer.get() invalidate];
}

static void require_selector(id receiver, SEL method, SEL selector) {
  if (selector) return;
  graft::raise_invalid_argument("*** -[%s %s]: the selector is NULL", object_getClassName(receiver),
                                sel_getName(method));
}

@implementation NSObject (NSDelayedPerforming)

- (void)performSelector:(SEL)selector withObject:(id)argument afterDelay:(NSTimeInterval)delay {
  [self performSelector:selector
             withObject:argument
             afterDelay:delay
                inModes:@[ NSDefaultRunLoopMode ]];
}

- (void)performSelector:(SEL)selector
             withObject:(id)argument
             afterDelay:(NSTimeInterval)delay
                inModes:(NSArray<NSRunLoopMode> *)modes {
  require_selector(self, _cmd, selector);
  if (modes.count == 0) return;
  _NSDelayedPerforms *pending = delayed_performs();
  auto *requests = &pending->requests;
  const RequestKey key(self, ++pending->lastSerial);
  NSTimer *timer = [NSTimer timerWithTimeInterval:delay
                                          repeats:NO
                                            block:^(NSTimer *) {
                                              requests->erase(key);
                                              [self performSelector:selector withObject:argument];
                                            }];
  requests->emplace(key, Request{selector, argument, graft::Ref(timer)});
  for (NSRunLoopMode mode in modes) [NSRunLoop.currentRunLoop addTimer:timer forMode:mode];
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target {
  cancel_delayed(target, [](const Request &) { return true; });
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target
                                       selector:(SEL)selector
                                         object:(id)argument {
  cancel_delayed(target, [&](const Request &request) {
    return request.selector == selector &&
           (request.argument == argument || [request.argument isEqual:argument]);
  });
}

@end

@implementation NSObject (NSThreadPerformAdditions)

- (void)performSelectorInBackground:(SEL)selector withObject:(id)argument {
  [NSThread detachNewThreadSelector:selector toTarget:self withObject:argument];
}

- (void)performSelectorOnMainThread:(SEL)selector withObject:(id)argument waitUntilDone:(BOOL)wait {
  [self performSelectorOnMainThread:selector
                         withObject:argument
                      waitUntilDone:wait
                              modes:@[ NSRunLoopCommonModes ]];
}

- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(id)argument
                      waitUntilDone:(BOOL)wait
                              modes:(NSArray<NSString *> *)modes {
  [self performSelector:selector
               onThread:NSThread.mainThread
             withObject:argument
          waitUntilDone:wait
                  modes:modes];
}

- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(id)argument
          waitUntilDone:(BOOL)wait {
  [self performSelector:selector
               onThread:thread
             withObject:argument
          waitUntilDone:wait
                  modes:@[ NSRunLoopCommonModes ]];
}

- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(id)argument
          waitUntilDone:(BOOL)wait
                  modes:(NSArray<NSString *> *)modes {
  require_selector(self, _cmd, selector);
  if (!thread || modes.count == 0) return;
  if (wait && thread == NSThread.currentThread) {
    [self performSelector:selector withObject:argument];
    return;
  }

  // The wait ends when the run loop lets go of the block, having run it or not.
  struct Outcome {
    graft::Event settled;
    bool sent = false;
  };
  auto outcome = std::make_shared<Outcome>();
  {
    std::shared_ptr<bool> sent(&outcome->sent, [outcome](bool *) { outcome->settled.set(); });
    [[thread graft_runLoop] performInModes:modes
                                  asSource:YES
                                     block:^{
                                       *sent = true;
                                       [self performSelector:selector withObject:argument];
                                     }];
  }
  if (!wait) return;
  outcome->settled.wait();
  if (outcome->sent) return;
  graft::raise_named(NSDestinationInvalidException,
                     "*** -[%s %s]: target thread exited while waiting for the perform",
                     object_getClassName(self), sel_getName(_cmd));
}

@end
