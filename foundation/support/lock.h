// Small locks that need no constructor to run, for use with std::lock_guard.
#pragma once

#include <bits/std_mutex.h>  // std::lock_guard without the rest of <mutex>, which compiles slowly
#include <graft/thread_sanitizer.h>
#include <stdint.h>

struct timespec;

namespace graft {

// A mutex in four bytes, unlocked when they are zero. It is not recursive and not fair.
class Lock {
 public:
  constexpr Lock() = default;
  Lock(const Lock &) = delete;
  Lock &operator=(const Lock &) = delete;

  // A caller that wants to detect misuse names itself with a nonzero `holder` below 2^31.
  void lock(uint32_t holder = 1) {
    if (!try_lock(holder)) [[unlikely]]
      lock_before(nullptr, holder);
  }

  bool try_lock(uint32_t holder = 1) {
    uint32_t unlocked = 0;
    const bool is_taken = __atomic_compare_exchange_n(&word_, &unlocked, holder, false,
                                                      __ATOMIC_ACQUIRE, __ATOMIC_RELAXED);
    if (is_taken) describe_acquire(this);
    return is_taken;
  }

  // Gives up at the deadline, if there is one, on the monotonic clock.
  bool lock_before(const timespec *deadline, uint32_t holder = 1);

  void unlock() {
    describe_release(this);
    if (__atomic_exchange_n(&word_, 0, __ATOMIC_RELEASE) & kHasWaiters) [[unlikely]]
      wake_waiter();
  }

  // Zero while unlocked.
  uint32_t holder() const { return __atomic_load_n(&word_, __ATOMIC_RELAXED) & ~kHasWaiters; }

 private:
  static constexpr uint32_t kHasWaiters = 1U << 31;

  void wake_waiter();

  uint32_t word_ = 0;
};

// A lock for process-wide state, which fork() takes first and releases in both processes. It must
// last as long as the process (declare it constinit), and no user code may run while it is held.
class GlobalLock {
 public:
  constexpr GlobalLock() = default;

  void lock() {
    if (!__atomic_load_n(&listed_, __ATOMIC_ACQUIRE)) [[unlikely]]
      add_to_list();
    lock_.lock();
  }
  void unlock() { lock_.unlock(); }

 private:
  friend class GlobalLockList;

  void add_to_list();

  Lock lock_;
  bool listed_ = false;
  GlobalLock *next_ = nullptr;
};

}  // namespace graft
