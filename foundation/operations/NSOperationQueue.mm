// NSOperationQueue, which hands its operations to a dispatch queue as they become able to start.
#import <Foundation/NSString.h>

#import "foundation/operations/NSOperation+Private.h"
#include "foundation/platform/thread.h"
#include "foundation/platform/waiting.h"
#include "foundation/support/raise.h"

using graft::announcing;
using graft::OperationSchedule;
using graft::Ref;

static constinit thread_local NSOperationQueue *current_operation_queue;

@implementation NSOperationQueue {
 @package
  bool _isMain;
  graft::Lock _lock;
  graft::Condition _emptied;
  OperationSchedule _schedule;
  Ref<dispatch_queue_t> _underlyingQueue;
  NSInteger _limit;
  bool _suspended;
}

// Makes a change under the lock, and then starts whatever can start.
template <typename Change>
static void change_schedule(NSOperationQueue *self, Change change) {
  std::vector<Ref<>> starting;
  Ref<dispatch_queue_t> target;
  {
    std::lock_guard guard(self->_lock);
    change();
    while (!self->_suspended && self->_schedule.running() < static_cast<size_t>(self->_limit)) {
      Ref<> next = self->_schedule.start_next();
      if (!next) break;
      starting.push_back(std::move(next));
    }
    target = self->_underlyingQueue;
  }
  for (const Ref<> &each : starting) {
    NSOperation *operation = each.get();
    dispatch_async(target ? target.get() : dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0), ^{
      NSOperationQueue *outer = std::exchange(current_operation_queue, self);
      if (!operation.finished) [operation start];
      current_operation_queue = outer;
    });
  }
}

template <typename Change>
static void change_operations(NSOperationQueue *self, Change change) {
  announcing(self, @"operations",
             [&] { announcing(self, @"operationCount", [&] { change_schedule(self, change); }); });
}

// Adds all of the operations, or raises and adds none.
static void enqueue(NSOperationQueue *self, SEL method, NSArray<NSOperation *> *operations,
                    bool is_barrier) {
  NSUInteger joined = 0;
  for (NSOperation *operation in operations) {
    if (const char *problem = [operation graft_joinQueue:self]) {
      while (joined > 0) [operations[--joined] graft_abandonQueue];
      graft::raise_invalid_argument("*** -[NSOperationQueue %s]: %s", sel_getName(method), problem);
    }
    ++joined;
  }
  for (NSOperation *operation in operations) {
    OperationSchedule::Ticket ticket = 0;
    change_operations(self, [&] { ticket = self->_schedule.add(operation, is_barrier); });
    if (![operation graft_acceptTicket:ticket]) [self graft_removeTicket:ticket];
  }
}

+ (NSOperationQueue *)mainQueue {
  static NSOperationQueue *const mainQueue = [] {
    NSOperationQueue *queue = [NSOperationQueue new];
    queue.name = @"NSOperationQueue Main Queue";
    queue.qualityOfService = NSQualityOfServiceUserInteractive;
    queue.maxConcurrentOperationCount = 1;
    queue.underlyingQueue = dispatch_get_main_queue();
    queue->_isMain = true;
    return queue;
  }();
  return mainQueue;
}

+ (NSOperationQueue *)currentQueue {
  if (current_operation_queue) return current_operation_queue;
  return graft::is_main_thread() ? self.mainQueue : nil;
}

- (instancetype)init {
  if (!(self = [super init])) return nil;
  _limit = NSOperationQueueDefaultMaxConcurrentOperationCount;
  _qualityOfService = NSQualityOfServiceDefault;
  _name = [[NSString alloc] initWithFormat:@"NSOperationQueue %p", self];
  return self;
}

- (void)dealloc {
  [_name release];
  [super dealloc];
}

- (void)addOperation:(NSOperation *)operation {
  if (!operation) return;
  @autoreleasepool {
    enqueue(self, _cmd, @[ operation ], false);
  }
}

- (void)addOperations:(NSArray<NSOperation *> *)operations waitUntilFinished:(BOOL)wait {
  enqueue(self, _cmd, operations, false);
  if (wait) [operations makeObjectsPerformSelector:@selector(waitUntilFinished)];
}

- (void)addOperationWithBlock:(void (^)(void))block {
  @autoreleasepool {
    [self addOperation:[NSBlockOperation blockOperationWithBlock:block]];
  }
}

- (void)addBarrierBlock:(void (^)(void))barrier {
  @autoreleasepool {
    enqueue(self, _cmd, @[ [NSBlockOperation blockOperationWithBlock:barrier] ], true);
  }
}

- (void)graft_setTicket:(OperationSchedule::Ticket)ticket
                  ready:(BOOL)ready
               priority:(NSOperationQueuePriority)priority {
  change_schedule(self, [&] { _schedule.set_ready(ticket, ready, priority); });
}

- (void)graft_removeTicket:(OperationSchedule::Ticket)ticket {
  Ref<> removed;
  change_operations(self, [&] {
    removed = _schedule.remove(ticket);
    if (_schedule.size() == 0) _emptied.notify_all();
  });
}

- (void)cancelAllOperations {
  [self.operations makeObjectsPerformSelector:@selector(cancel)];
}

- (void)waitUntilAllOperationsAreFinished {
  std::lock_guard guard(_lock);
  _emptied.wait_until(_lock, graft::kNever, [&] { return _schedule.size() == 0; });
}

- (NSArray<NSOperation *> *)operations {
  std::vector<Ref<>> operations;
  {
    std::lock_guard guard(_lock);
    operations = _schedule.operations();
  }
  return graft::array_holding(operations);
}

- (NSUInteger)operationCount {
  std::lock_guard guard(_lock);
  return _schedule.size();
}

- (NSInteger)maxConcurrentOperationCount {
  std::lock_guard guard(_lock);
  return _limit;
}

- (void)setMaxConcurrentOperationCount:(NSInteger)count {
  if (count < NSOperationQueueDefaultMaxConcurrentOperationCount) {
    graft::raise_invalid_argument(
        "*** -[NSOperationQueue setMaxConcurrentOperationCount:]: count (%ld) cannot be negative",
        count);
  }
  if (!_isMain) change_schedule(self, [&] { _limit = count; });
}

- (BOOL)isSuspended {
  std::lock_guard guard(_lock);
  return _suspended;
}

- (void)setSuspended:(BOOL)suspended {
  if (!_isMain) change_schedule(self, [&] { _suspended = suspended; });
}

- (dispatch_queue_t)underlyingQueue {
  std::lock_guard guard(_lock);
  return [[_underlyingQueue.get() retain] autorelease];
}

- (void)setUnderlyingQueue:(dispatch_queue_t)queue {
  if (_isMain) return;
  if (self.operationCount > 0) {
    graft::raise_invalid_argument("*** -[NSOperationQueue setUnderlyingQueue:]: operation queue "
                                  "must be empty in order to change underlying dispatch queue");
  }
  Ref other(queue);
  std::lock_guard guard(_lock);
  std::swap(_underlyingQueue, other);
}

@end
