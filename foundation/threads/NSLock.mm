// Foundation's locks and conditions.
#import <Foundation/NSDate.h>
#import <Foundation/NSLock.h>

#include "foundation/platform/thread.h"
#include "foundation/platform/waiting.h"

static graft::Instant deadline_at(NSDate *limit) {
  return graft::after_seconds(limit.timeIntervalSinceNow);
}

static bool lock_before_date(graft::Lock &lock, NSDate *limit) {
  timespec deadline = graft::as_timespec(deadline_at(limit));
  return lock.lock_before(&deadline, graft::this_thread_number());
}

static void report_bad_unlock(id lock, const char *problem) {
  NSLog(@"*** -[%@ unlock]: lock (%@) unlocked %s", [lock class], lock, problem);
}

static void unlock_if_locked(graft::Lock &lock, id owner) {
  if (lock.holder() == 0) return report_bad_unlock(owner, "when not locked");
  lock.unlock();
}

@implementation NSLock {
  graft::Lock _lock;
}

- (void)dealloc {
  [_name release];
  [super dealloc];
}

- (void)lock {
  uint32_t thread = graft::this_thread_number();
  if (_lock.try_lock(thread)) return;
  if (_lock.holder() == thread) NSLog(@"*** -[NSLock lock]: deadlock (%@)", self);
  _lock.lock(thread);
}

- (BOOL)tryLock {
  return _lock.try_lock(graft::this_thread_number());
}

- (BOOL)lockBeforeDate:(NSDate *)limit {
  return lock_before_date(_lock, limit);
}

- (void)unlock {
  unlock_if_locked(_lock, self);
}

@end

@implementation NSRecursiveLock {
  graft::Lock _lock;
  NSUInteger _reentries;
}

- (void)dealloc {
  [_name release];
  [super dealloc];
}

- (void)lock {
  if (![self tryLockOrReenter]) _lock.lock(graft::this_thread_number());
}

- (BOOL)tryLock {
  return [self tryLockOrReenter];
}

- (BOOL)lockBeforeDate:(NSDate *)limit {
  return [self tryLockOrReenter] || lock_before_date(_lock, limit);
}

- (BOOL)tryLockOrReenter __attribute__((objc_direct)) {
  uint32_t thread = graft::this_thread_number();
  if (_lock.holder() != thread) return _lock.try_lock(thread);
  ++_reentries;
  return YES;
}

- (void)unlock {
  if (_lock.holder() != graft::this_thread_number()) {
    report_bad_unlock(self, "from thread which did not lock it");
  } else if (_reentries > 0) {
    --_reentries;
  } else {
    _lock.unlock();
  }
}

@end

@implementation NSCondition {
  graft::Lock _lock;
  graft::Condition _condition;
}

- (void)dealloc {
  [_name release];
  [super dealloc];
}

- (void)lock {
  _lock.lock();
}

- (void)unlock {
  unlock_if_locked(_lock, self);
}

- (void)wait {
  _condition.wait(_lock);
}

- (BOOL)waitUntilDate:(NSDate *)limit {
  return _condition.wait(_lock, deadline_at(limit));
}

- (void)signal {
  _condition.notify_one();
}

- (void)broadcast {
  _condition.notify_all();
}

@end

@implementation NSConditionLock {
  graft::Lock _stateLock;
  graft::Condition _unlocked;
  bool _held;
  NSInteger _condition;
}

// Waits for any condition when `wanted` is null.
static bool acquire(NSConditionLock *self, const NSInteger *wanted, graft::Instant deadline) {
  std::lock_guard guard(self->_stateLock);
  bool available = self->_unlocked.wait_until(self->_stateLock, deadline, [&] {
    return !self->_held && (!wanted || *wanted == self->_condition);
  });
  if (available) self->_held = true;
  return available;
}

static void relinquish(NSConditionLock *self, const NSInteger *condition) {
  std::lock_guard guard(self->_stateLock);
  if (condition) self->_condition = *condition;
  self->_held = false;
  self->_unlocked.notify_all();
}

- (instancetype)initWithCondition:(NSInteger)condition {
  if ((self = [super init])) _condition = condition;
  return self;
}

- (void)dealloc {
  [_name release];
  [super dealloc];
}

- (NSInteger)condition {
  std::lock_guard guard(_stateLock);
  return _condition;
}

- (void)lock {
  acquire(self, nullptr, graft::kNever);
}

- (BOOL)tryLock {
  return acquire(self, nullptr, 0);
}

- (BOOL)lockBeforeDate:(NSDate *)limit {
  return acquire(self, nullptr, deadline_at(limit));
}

- (void)lockWhenCondition:(NSInteger)condition {
  acquire(self, &condition, graft::kNever);
}

- (BOOL)tryLockWhenCondition:(NSInteger)condition {
  return acquire(self, &condition, 0);
}

- (BOOL)lockWhenCondition:(NSInteger)condition beforeDate:(NSDate *)limit {
  return acquire(self, &condition, deadline_at(limit));
}

- (void)unlock {
  relinquish(self, nullptr);
}

- (void)unlockWithCondition:(NSInteger)condition {
  relinquish(self, &condition);
}

@end
