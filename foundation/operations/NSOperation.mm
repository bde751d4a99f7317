// NSOperation and NSBlockOperation. No operation's lock is held while another is taken, or while a
// method that a subclass can override runs.
#import <Foundation/NSString.h>

#include <algorithm>

#import "foundation/operations/NSOperation+Private.h"
#include "foundation/platform/waiting.h"
#include "foundation/support/block_ref.h"
#include "foundation/support/raise.h"

using graft::announcing;
using graft::Ref;

@interface NSOperation ()
- (void)graft_reviewReadiness;
- (void)graft_reviewCompletion;
@end

// Hears from subclasses that keep their own state, and announce it through key-value observing.
@interface _NSOperationObserver : NSObject
@end

@implementation _NSOperationObserver

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(NSOperation *)operation
                        change:(NSDictionary *)change
                       context:(void *)context {
  [operation graft_reviewReadiness];
  [operation graft_reviewCompletion];
}

@end

static void observe_if_overridden(NSOperation *operation, SEL getter, NSString *key) {
  static _NSOperationObserver *const observer = [_NSOperationObserver new];
  IMP own = class_getMethodImplementation(object_getClass(operation), getter);
  if (own == class_getMethodImplementation(NSOperation.class, getter)) return;
  [operation addObserver:observer forKeyPath:key options:0 context:nullptr];
  [operation addObserver:observer
              forKeyPath:NSStringFromSelector(getter)
                 options:0
                 context:nullptr];
}

// Releasing a chain of dependencies link within link could overflow the stack.
static void release_iteratively(std::vector<Ref<NSOperation *>> operations) {
  static constinit thread_local std::vector<Ref<NSOperation *>> *outermost;
  if (outermost)
    return (void)std::move(operations.begin(), operations.end(), std::back_inserter(*outermost));
  outermost = &operations;
  while (!operations.empty()) {
    Ref last = std::move(operations.back());
    operations.pop_back();
  }
  outermost = nullptr;
}

@implementation NSOperation {
  std::atomic<bool> _started;
  std::atomic<bool> _executing;
  std::atomic<bool> _finished;
  std::atomic<bool> _cancelled;
  std::atomic<long> _unfinishedDependencies;
  std::atomic<NSOperationQueuePriority> _queuePriority;
  // Counts what may have changed the operation's readiness.
  std::atomic<unsigned> _readinessChanges;

  graft::Lock _lock;
  std::vector<Ref<NSOperation *>> _dependencies;
  std::vector<graft::WeakRef<NSOperation *>> _dependents;
  Ref<NSOperationQueue *> _queue;
  graft::OperationSchedule::Ticket _ticket;
  // The first is set on seeing the operation finish, and the second once its queue knows.
  bool _completing;
  bool _completed;
  graft::Condition _completion;
}

// Observers may name a state either way.
+ (NSSet<NSString *> *)keyPathsForValuesAffectingValueForKey:(NSString *)key {
  static NSDictionary *const getters = [@{
    @"ready" : @"isReady",
    @"executing" : @"isExecuting",
    @"finished" : @"isFinished",
    @"cancelled" : @"isCancelled"
  } retain];
  NSSet *paths = [super keyPathsForValuesAffectingValueForKey:key];
  return getters[key] ? [paths setByAddingObject:getters[key]] : paths;
}

- (instancetype)init {
  if (!(self = [super init])) return nil;
  _qualityOfService = NSQualityOfServiceDefault;
  observe_if_overridden(self, @selector(isFinished), @"finished");
  observe_if_overridden(self, @selector(isReady), @"ready");
  return self;
}

- (void)dealloc {
  release_iteratively(std::move(_dependencies));
  [_completionBlock release];
  [_name release];
  [super dealloc];
}

- (void)start {
  if (_finished) return;
  if (!self.ready) {
    graft::raise_invalid_argument("*** -[%@ start]: receiver is not yet ready to execute",
                                  self.class);
  }
  if (_started.exchange(true)) {
    graft::raise_invalid_argument("*** -[%@ start]: receiver is already executing", self.class);
  }
  Ref keepAlive(self);
  if (self.cancelled) {
    announcing(self, @"isFinished", [&] { _finished = true; });
  } else {
    announcing(self, @"isExecuting", [&] { _executing = true; });
    @autoreleasepool {
      [self main];
    }
    graft::describe_release(&_finished);
    announcing(self, @"isFinished", [&] {
      announcing(self, @"isExecuting", [&] {
        _executing = false;
        _finished = true;
      });
    });
  }
  [self graft_reviewCompletion];
}

- (void)main {
}

- (void)cancel {
  if (_cancelled || self.finished) return;
  announcing(self, @"isReady",
             [&] { announcing(self, @"isCancelled", [&] { _cancelled = true; }); });
  [self graft_reviewReadiness];
}

- (void)waitUntilFinished {
  std::lock_guard guard(_lock);
  _completion.wait_until(_lock, graft::kNever, [&] { return _completed; });
}

- (BOOL)isReady {
  return _cancelled || _unfinishedDependencies <= 0;
}

- (BOOL)isExecuting {
  return _executing;
}

- (BOOL)isFinished {
  if (!_finished) return NO;
  graft::describe_acquire(&_finished);
  return YES;
}

- (BOOL)isCancelled {
  return _cancelled;
}

- (BOOL)isAsynchronous {
  return NO;
}

- (BOOL)isConcurrent {
  return NO;
}

- (NSOperationQueuePriority)queuePriority {
  return _queuePriority;
}

- (void)setQueuePriority:(NSOperationQueuePriority)priority {
  _queuePriority =
      std::clamp(priority, NSOperationQueuePriorityVeryLow, NSOperationQueuePriorityVeryHigh);
  [self graft_reviewReadiness];
}

#pragma mark Dependencies

static void count_dependency(NSOperation *dependent, long change) {
  announcing(dependent, @"isReady", [&] { dependent->_unfinishedDependencies += change; });
  [dependent graft_reviewReadiness];
}

// An operation that is named twice is listed twice, so that adding takes constant time.
- (void)addDependency:(NSOperation *)operation {
  if (!operation) return;
  count_dependency(self, 1);
  {
    std::lock_guard guard(_lock);
    _dependencies.emplace_back(operation);
  }
  {
    std::lock_guard guard(operation->_lock);
    if (!operation->_completing) return (void)operation->_dependents.emplace_back(self);
  }
  count_dependency(self, -1);
}

- (void)removeDependency:(NSOperation *)operation {
  if (!operation) return;
  Ref keepAlive(operation);
  std::vector<Ref<NSOperation *>> loaded;
  long awaited = 0;
  {
    std::lock_guard guard(_lock);
    std::erase_if(_dependencies, [&](const auto &each) { return each.get() == operation; });
  }
  {
    std::lock_guard guard(operation->_lock);
    awaited = std::erase_if(operation->_dependents, [&](const auto &each) {
      return loaded.emplace_back(each.load()).get() == self;
    });
  }
  count_dependency(self, -awaited);
}

- (NSArray<NSOperation *> *)dependencies {
  std::vector<Ref<NSOperation *>> listed;
  {
    std::lock_guard guard(_lock);
    listed = _dependencies;
  }
  return [NSOrderedSet orderedSetWithArray:graft::array_holding(listed)].array;
}

#pragma mark The queue

- (const char *)graft_joinQueue:(NSOperationQueue *)queue {
  if (self.finished) return "operation is finished and cannot be enqueued";
  if (self.executing) return "operation is executing and cannot be enqueued";
  std::lock_guard guard(_lock);
  if (_queue) return "operation is already enqueued on a queue";
  _queue = Ref(queue);
  return nullptr;
}

- (void)graft_abandonQueue {
  Ref<NSOperationQueue *> queue;
  std::lock_guard guard(_lock);
  std::swap(_queue, queue);
}

- (BOOL)graft_acceptTicket:(graft::OperationSchedule::Ticket)ticket {
  {
    std::lock_guard guard(_lock);
    if (_completing) return NO;
    _ticket = ticket;
  }
  [self graft_reviewReadiness];
  return YES;
}

- (void)graft_reviewReadiness {
  ++_readinessChanges;
  Ref<NSOperationQueue *> queue;
  graft::OperationSchedule::Ticket ticket = 0;
  {
    std::lock_guard guard(_lock);
    queue = _queue;
    ticket = _ticket;
  }
  if (!queue || ticket == 0) return;
  // Another thread may have reported a newer state while this one was asking.
  unsigned changes = 0;
  do {
    changes = _readinessChanges;
    [queue.get() graft_setTicket:ticket ready:self.ready priority:self.queuePriority];
  } while (changes != _readinessChanges);
}

- (void)graft_reviewCompletion {
  if (!self.finished) return;
  Ref keepAlive(self);
  Ref<NSOperationQueue *> queue;
  std::vector<graft::WeakRef<NSOperation *>> dependents;
  {
    std::lock_guard guard(_lock);
    if (std::exchange(_completing, true)) return;
    std::swap(_queue, queue);
    _dependents.swap(dependents);
  }
  for (const auto &each : dependents) {
    if (Ref dependent = each.load()) count_dependency(dependent.get(), -1);
  }
  @autoreleasepool {
    if (void (^block)() = self.completionBlock) {
      self.completionBlock = nil;
      dispatch_async(dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0), ^{
        block();
        // The block may refer to the operation weakly.
        (void)self;
      });
    }
  }
  [queue.get() graft_removeTicket:_ticket];
  std::lock_guard guard(_lock);
  _completed = true;
  _completion.notify_all();
}

@end

@implementation NSBlockOperation {
  graft::Lock _blocksLock;
  std::vector<Ref<void (^)()>> _blocks;
}

+ (instancetype)blockOperationWithBlock:(void (^)(void))block {
  NSBlockOperation *operation = [[self new] autorelease];
  [operation addExecutionBlock:block];
  return operation;
}

- (void)addExecutionBlock:(void (^)(void))block {
  const char *problem = !block ? "block is nil" : nullptr;
  if (self.executing || self.finished)
    problem = "blocks cannot be added after the operation has started executing or finished";
  if (problem)
    graft::raise_invalid_argument("*** -[NSBlockOperation addExecutionBlock:]: %s", problem);
  Ref copy = graft::copy_of_block(block);
  std::lock_guard guard(_blocksLock);
  _blocks.push_back(std::move(copy));
}

- (NSArray<void (^)(void)> *)executionBlocks {
  std::lock_guard guard(_blocksLock);
  return graft::array_holding(_blocks);
}

- (void)main {
  NSArray<void (^)(void)> *blocks = self.executionBlocks;
  if (blocks.count == 1) return blocks[0]();
  dispatch_apply(blocks.count, DISPATCH_APPLY_AUTO, ^(size_t index) {
    blocks[index]();
  });
}

@end
