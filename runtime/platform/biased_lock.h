// The runtime's one kind of lock: a word, biased to the first thread that takes it (bias.h). Once a
// second thread has taken it, it is a spin lock. Nothing that can block for long runs under one.
//
// Locks nest only in this order:
//
//     an atomic property's, or an object's associations or weak references
//       class_lock, which making a class's first instance or registering a name can also take
//         the selector table, spilled counts, and the other locks that guard one small table
//
// There is a lock per object, far too many to take before fork(). Each thread counts the locks it
// holds instead; fork() bars the door and waits for every count to reach zero.
#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "runtime/platform/bias.h"
#include "runtime/platform/processor.h"

#define GUARDED_BY(lock) __attribute__((guarded_by(lock)))
#define REQUIRES(lock) __attribute__((requires_capability(lock)))

namespace graft {

class __attribute__((capability("mutex"))) BiasedLock {
 public:
  [[gnu::always_inline]] void lock() {
    add_to_lock_depth(1, std::memory_order_relaxed);
    if (!try_lock_biased() && !try_lock_shared()) [[unlikely]]
      lock_slowly();
  }

  void unlock() {
    if (!can_bias()) [[unlikely]]
      return unlock_slowly();
    // No other thread writes the word while it is held.
    word_.store(word_.load(std::memory_order_relaxed) & ~kHeld, std::memory_order_release);
    add_to_lock_depth(-1, std::memory_order_release);
  }

  // Whether the lock is free and biased to this thread. The window then keeps other threads out
  // just as holding the lock would.
  bool is_covered_by(const BiasWindow &window) const {
    return window.owns(word_.load(std::memory_order_relaxed));
  }

  // Lets a held lock that guarded a dead object be biased afresh.
  void forget_sharing() {
    if (word_.load(std::memory_order_relaxed) & kShared && can_bias()) {
      word_.store(kHeld, std::memory_order_relaxed);
    }
  }

  // For fork(): returns once no other thread holds a lock, and keeps it so until reopened.
  static void close_all();
  static void reopen_all(bool is_child);

 private:
  // The low bits are the owner. A word of zero has never been locked.
  static constexpr uint32_t kShared = 1U << kTokenBits;
  static constexpr uint32_t kHeld = kShared << 1U;

  static void add_to_lock_depth(int change, std::memory_order order) {
    this_thread.lock_depth.store(this_thread.lock_depth.load(std::memory_order_relaxed) + change,
                                 order);
  }

  static void wait_while_closed();

  bool try_lock_biased() {
    const BiasWindow window;
    const uint32_t word = word_.load(std::memory_order_relaxed);
    if (!window.owns(word)) return false;
    word_.store(word | kHeld, std::memory_order_relaxed);
    return true;
  }

  // Where bias is on, close_all() runs the fence between the lock depth and `are_closed_`.
  bool try_lock_shared() {
    std::atomic_signal_fence(std::memory_order_seq_cst);
    uint32_t word = word_.load(std::memory_order_relaxed);
    return word == kShared && can_bias() && !are_closed_.load(std::memory_order_acquire) &&
           word_.compare_exchange_weak(word, kShared | kHeld, std::memory_order_acquire);
  }

  void lock_slowly();
  void unlock_slowly();

  static inline constinit std::atomic<uint32_t> are_closed_ = 0;
  std::atomic<uint32_t> word_ = 0;
};

class __attribute__((scoped_lockable)) Guard {
 public:
  [[gnu::always_inline]] explicit Guard(BiasedLock &lock) __attribute__((acquire_capability(lock)))
      : lock_(lock) {
    lock.lock();
  }
  [[gnu::always_inline]] ~Guard() __attribute__((release_capability())) { lock_.unlock(); }
  Guard(const Guard &) = delete;
  Guard &operator=(const Guard &) = delete;

 private:
  BiasedLock &lock_;
};

// Holds two locks of one rank, which may be the same lock.
class PairGuard {
 public:
  [[gnu::always_inline]] PairGuard(BiasedLock &one, BiasedLock &other)
      : first_(*std::min(&one, &other)), second_(*std::max(&one, &other)) {
    first_.lock();
    if (&second_ != &first_) second_.lock();
  }
  [[gnu::always_inline]] ~PairGuard() {
    if (&second_ != &first_) second_.unlock();
    first_.unlock();
  }
  PairGuard(const PairGuard &) = delete;
  PairGuard &operator=(const PairGuard &) = delete;

 private:
  BiasedLock &first_;
  BiasedLock &second_;
};

// Out of line, so that briefly() saves no registers for it.
template <typename Work>
[[gnu::noinline, gnu::flatten, clang::no_thread_safety_analysis]] auto holding(BiasedLock &lock,
                                                                               Work work) {
  const Guard guard(lock);
  return work();
}

// Does `work` under the lock. It must take no other lock, open no BiasWindow and run no user code.
// If the lock is biased to this thread, a window is then enough and the lock is not written.
template <typename Work>
[[gnu::always_inline, gnu::flatten, clang::no_thread_safety_analysis]] inline auto briefly(
    BiasedLock &lock, Work work) {
  if (const BiasWindow window; lock.is_covered_by(window)) [[likely]]
    return work();
  // A copy, so that only this path puts the captures in memory.
  const Work copy = work;
  return holding(lock, copy);
}

// Spreads addresses over a fixed number of T, each on its own cache line.
template <typename T>
class Striped {
 public:
  T &operator[](const void *address) {
    constexpr uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
    return stripes_[reinterpret_cast<uintptr_t>(address) * kGoldenRatio >> (64 - kIndexBits)].value;
  }

  template <typename Visit>
  void for_each(Visit visit) {
    for (Stripe &stripe : stripes_) visit(stripe.value);
  }

 private:
  static constexpr unsigned kIndexBits = 8;
  struct alignas(kCacheLineSize) Stripe {
    T value;
  };
  std::array<Stripe, 1U << kIndexBits> stripes_;
};

}  // namespace graft
