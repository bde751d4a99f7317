// Waiting for a lock, and holding every global lock across fork().
#include "foundation/support/lock.h"

#include <graft/fork_handlers.h>

#include "foundation/support/futex.h"

namespace graft {

bool Lock::lock_before(const timespec *deadline, uint32_t holder) {
  // Most locks are held for less time than it takes to sleep.
  constexpr int kSpins = 200;
  for (int spin = 0; spin < kSpins; ++spin) {
    if (this->holder() == 0 && try_lock(holder)) return true;
  }
  // Having slept, a thread cannot tell whether others still do, so it assumes that they do.
  while (!try_lock(holder | kHasWaiters)) {
    uint32_t seen = __atomic_load_n(&word_, __ATOMIC_RELAXED);
    if (seen == 0 || !__sync_bool_compare_and_swap(&word_, seen, seen | kHasWaiters)) continue;
    if (!futex_wait(&word_, seen | kHasWaiters, deadline)) return false;
  }
  return true;
}

void Lock::wake_waiter() { futex_wake_one(&word_); }

// The global locks that have been used. The first is the list's own, which guards the links.
class GlobalLockList {
 public:
  static void add(GlobalLock &lock) {
    std::lock_guard guard(first.lock_);
    if (lock.listed_) return;
    lock.next_ = first.next_;
    first.next_ = &lock;
    __atomic_store_n(&lock.listed_, true, __ATOMIC_RELEASE);
  }

  // The locks nest in no stated order, so this never waits for one while it holds another.
  static void lock_all() {
    while (GlobalLock *busy = try_lock_all()) std::lock_guard wait_for(busy->lock_);
  }

  static void unlock_all() { unlock_up_to(nullptr); }

 private:
  // Takes every lock, or takes none and returns one that was busy.
  static GlobalLock *try_lock_all() {
    for (GlobalLock *each = &first; each; each = each->next_) {
      if (each->lock_.try_lock()) continue;
      if (each != &first) unlock_up_to(each);
      return each;
    }
    return nullptr;
  }

  static void unlock_up_to(GlobalLock *end) {
    for (GlobalLock *each = first.next_; each != end; each = each->next_) each->unlock();
    first.unlock();
  }

  static inline constinit GlobalLock first;
};

void GlobalLock::add_to_list() { GlobalLockList::add(*this); }

// Not left until first use, because a fork() that has already begun skips new handlers.
[[gnu::constructor]] static void hold_global_locks_across_fork() {
  add_fork_handlers(GlobalLockList::lock_all, GlobalLockList::unlock_all,
                    GlobalLockList::unlock_all);
}

}  // namespace graft
