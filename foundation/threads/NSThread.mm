// NSThread. A thread that something else started gets one when it first asks.
#import <Foundation/NSDate.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>
#include <pthread.h>

#include <cstring>

#include "foundation/exceptions/call_stack.h"
#include "foundation/platform/thread.h"
#import "foundation/run_loop/NSRunLoop+Private.h"
#include "foundation/strings/shared_object.h"
#include "foundation/support/raise.h"

NSNotificationName const NSThreadWillExitNotification = @"NSThreadWillExitNotification";

namespace {

enum class ThreadState { kNew, kStarted, kFinished };

constinit std::atomic<bool> has_started_a_thread = false;
constinit thread_local NSThread *current_thread;

}  // namespace

@implementation NSThread {
  graft::Ref<void (^)()> _body;
  std::atomic<ThreadState> _state;
  std::atomic<bool> _cancelled;
  graft::SharedObject _runLoop;
  graft::SharedObject _threadDictionary;
  BOOL _isMainThread;
}

static void finish_current_thread() {
  NSThread *thread = current_thread;
  if (!thread) return;
  @autoreleasepool {
    [NSNotificationCenter.defaultCenter postNotificationName:NSThreadWillExitNotification
                                                      object:thread];
    thread->_body = {};
    [[thread graft_runLoop] loop].close();
    [thread.threadDictionary removeAllObjects];
    graft::describe_release(&thread->_state);
    thread->_state = ThreadState::kFinished;
  }
  current_thread = nil;
  [thread release];
}

// Takes over the caller's reference until the thread ends.
static void become_current(NSThread *thread) {
  static const pthread_key_t exit_hook = [] {
    pthread_key_t key;
    pthread_key_create(&key, [](void *) { finish_current_thread(); });
    return key;
  }();
  pthread_setspecific(exit_hook, thread);
  current_thread = thread;
}

static void *run_thread(void *argument) {
  auto *thread = (NSThread *)argument;
  become_current(thread);
  @autoreleasepool {
    if (const char *name = thread.name.UTF8String) {
      char shortened[16] = {};
      pthread_setname_np(pthread_self(), strncpy(shortened, name, sizeof shortened - 1));
    }
    if (!thread.cancelled) [thread main];
  }
  finish_current_thread();
  return nullptr;
}

static NSThread *new_running_thread(BOOL is_main) {
  NSThread *thread = [NSThread new];
  thread->_state = ThreadState::kStarted;
  thread->_isMainThread = is_main;
  thread->_name = is_main ? @"main" : nil;
  return thread;
}

+ (NSThread *)mainThread {
  static constinit graft::SharedObject main_thread;
  return main_thread.get([] { return new_running_thread(YES); });
}

+ (NSThread *)currentThread {
  if (!current_thread) {
    become_current(graft::is_main_thread() ? [self.mainThread retain] : new_running_thread(NO));
  }
  return current_thread;
}

+ (BOOL)isMainThread {
  return graft::is_main_thread();
}

+ (NSArray<NSNumber *> *)callStackReturnAddresses {
  return graft::call_stack_addresses(graft::capture_backtrace());
}

+ (NSArray<NSString *> *)callStackSymbols {
  return graft::call_stack_symbols(graft::capture_backtrace());
}

+ (BOOL)isMultiThreaded {
  return has_started_a_thread;
}

+ (void)detachNewThreadWithBlock:(void (^)(void))block {
  [graft::adopt([[self alloc] initWithBlock:block]).get() start];
}

+ (void)detachNewThreadSelector:(SEL)selector toTarget:(id)target withObject:(id)argument {
  [graft::adopt([[self alloc] initWithTarget:target selector:selector object:argument]).get()
      start];
}

+ (void)sleepForTimeInterval:(NSTimeInterval)seconds {
  graft::sleep_until(graft::after_seconds(seconds));
}

+ (void)sleepUntilDate:(NSDate *)date {
  [self sleepForTimeInterval:date.timeIntervalSinceNow];
}

+ (void)exit {
  finish_current_thread();
  pthread_exit(nullptr);
}

- (instancetype)init {
  if (!(self = [super init])) return nil;
  _stackSize = 512 * 1024;
  _threadPriority = 0.5;
  _qualityOfService = NSQualityOfServiceDefault;
  return self;
}

- (instancetype)initWithBlock:(void (^)(void))block {
  if (!block) {
    [self release];
    graft::raise_invalid_argument(
        "*** -[NSThread initWithBlock:]: block targets for threads cannot be nil");
  }
  if ((self = [self init])) _body = graft::copy_of_block(block);
  return self;
}

- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id)argument {
  if (target && ![target respondsToSelector:selector] &&
      ![target methodSignatureForSelector:selector]) {
    [self release];
    graft::raise_invalid_argument("*** -[NSThread initWithTarget:selector:object:]: target does "
                                  "not implement selector (*** -[%s %s])",
                                  object_getClassName(target), sel_getName(selector));
  }
  return [self initWithBlock:^{
    [target performSelector:selector withObject:argument];
  }];
}

- (void)dealloc {
  auto if_made = [](graft::SharedObject &object) { return object.get([] { return id(nil); }); };
  if (NSRunLoop *loop = if_made(_runLoop)) {
    // It may have been given things to do although the thread never started.
    [loop loop].close();
    [loop release];
  }
  [if_made(_threadDictionary) release];
  [_name release];
  [super dealloc];
}

- (void)start {
  ThreadState expected = ThreadState::kNew;
  if (!_state.compare_exchange_strong(expected, ThreadState::kStarted)) {
    graft::raise_invalid_argument("*** -[NSThread start]: attempt to start the thread again");
  }
  has_started_a_thread = true;
  // The size asked for is only a floor: pages that are not touched cost nothing.
  constexpr NSUInteger kUsualStackSize = 8 * 1024 * 1024;
  NSUInteger stackSize = std::max(self.stackSize, kUsualStackSize);
  if (int error = graft::start_detached_thread(run_thread, [self retain], stackSize)) {
    _state = ThreadState::kNew;
    [self release];
    graft::raise_generic("*** -[NSThread start]: cannot start a thread: %s", strerror(error));
  }
}

- (void)main {
  if (_body) _body.get()();
}

- (void)cancel {
  _cancelled = true;
}

- (BOOL)isCancelled {
  return _cancelled;
}

- (BOOL)isExecuting {
  return _state == ThreadState::kStarted;
}

- (BOOL)isFinished {
  if (_state != ThreadState::kFinished) return NO;
  graft::describe_acquire(&_state);
  return YES;
}

- (NSMutableDictionary *)threadDictionary {
  return _threadDictionary.get([] { return [NSMutableDictionary new]; });
}

- (NSRunLoop *)graft_runLoop {
  return _runLoop.get([&] { return [[NSRunLoop alloc] initForMainThread:_isMainThread]; });
}

- (NSString *)description {
  return [NSString stringWithFormat:@"%@{name = %@}", super.description, self.name];
}

@end
