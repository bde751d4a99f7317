// Events and conditions, on futexes.
#include "foundation/platform/waiting.h"

#include <cerrno>

#include "foundation/support/futex.h"

namespace graft {

static bool sleep_on(const uint32_t *word, uint32_t expected, Instant deadline) {
  if (deadline == kNever) return futex_wait(word, expected);
  timespec time = as_timespec(deadline);
  return deadline > now() && futex_wait(word, expected, &time);
}

void sleep_until(Instant deadline) {
  timespec time = as_timespec(deadline);
  while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, nullptr) == EINTR) continue;
}

void Event::set() {
  describe_release(this);
  if (__atomic_exchange_n(&state_, kSet, __ATOMIC_RELEASE) == kAwaited) futex_wake_one(&state_);
}

bool Event::wait(Instant deadline) {
  uint32_t clear = kClear;
  __atomic_compare_exchange_n(&state_, &clear, kAwaited, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
  while (__atomic_load_n(&state_, __ATOMIC_RELAXED) == kAwaited) {
    if (!sleep_on(&state_, kAwaited, deadline)) break;
  }
  const bool was_set = __atomic_exchange_n(&state_, kClear, __ATOMIC_ACQUIRE) == kSet;
  if (was_set) describe_acquire(this);
  return was_set;
}

bool Condition::wait(Lock &lock, Instant deadline) {
  uint32_t seen = __atomic_load_n(&notifications_, __ATOMIC_RELAXED);
  ++waiters_;
  lock.unlock();
  bool in_time = sleep_on(&notifications_, seen, deadline);
  lock.lock();
  --waiters_;
  return in_time;
}

void Condition::notify_one() {
  if (waiters_ == 0) return;
  __atomic_add_fetch(&notifications_, 1, __ATOMIC_RELAXED);
  futex_wake_one(&notifications_);
}

void Condition::notify_all() {
  if (waiters_ == 0) return;
  __atomic_add_fetch(&notifications_, 1, __ATOMIC_RELAXED);
  futex_wake_all(&notifications_);
}

}  // namespace graft
