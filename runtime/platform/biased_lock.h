// The runtime's one kind of lock: a word, biased to the first thread that takes it (bias.h). Once a
// second thread has taken it, it is a spin lock. Nothing that can block for long runs under one.
//
// Locks nest only in this order:
//
//     an atomic property's, or an object's associations or weak references
//       class_lock
//         the selector table, spilled counts, and the other locks that guard one small table
//
// There is a lock per object, far too many to take before fork(). Each thread counts the locks it
// holds instead; fork() bars the door and waits for every count to reach zero.
#pragma once

#include <array>
#include <optional>
#include <utility>

#include "runtime/platform/bias.h"
#include "runtime/platform/processor.h"

#define GUARDED_BY(lock) __attribute__((guarded_by(lock)))
#define REQUIRES(lock) __attribute__((requires_capability(lock)))

namespace graft {

class __attribute__((capability("mutex"))) BiasedLock {
 public:
  void lock() {
    add_to_lock_depth(1, std::memory_order_relaxed);
    {
      const BiasWindow window;
      const uint32_t word = word_.load(std::memory_order_relaxed);
      if (window.owns(word)) [[likely]] {
        word_.store(word | kHeld, std::memory_order_relaxed);
        return;
      }
    }
    lock_atomically();
  }

  void unlock() {
    // No other thread writes the word while it is held.
    const uint32_t word = word_.load(std::memory_order_relaxed);
    if (word & kShared) [[unlikely]]
      return unlock_shared();
    word_.store(word & ~kHeld, std::memory_order_release);
    add_to_lock_depth(-1, std::memory_order_release);
  }

  // Whether the lock is free and biased to this thread. The window then keeps other threads out
  // just as holding the lock would.
  bool is_covered_by(const BiasWindow &window) const {
    return window.owns(word_.load(std::memory_order_relaxed));
  }

  // Lets a held lock that guarded a dead object be biased afresh.
  void forget_sharing() {
    if (word_.load(std::memory_order_relaxed) & kShared && this_thread.new_word_owner != kNoToken) {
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
  void lock_atomically();
  void unlock_shared();

  std::atomic<uint32_t> word_ = 0;
};

class __attribute__((scoped_lockable)) Guard {
 public:
  explicit Guard(BiasedLock &lock) __attribute__((acquire_capability(lock))) : lock_(lock) {
    lock.lock();
  }
  ~Guard() __attribute__((release_capability())) { lock_.unlock(); }
  Guard(const Guard &) = delete;
  Guard &operator=(const Guard &) = delete;

 private:
  BiasedLock &lock_;
};

// Holds one lock, or two of one rank, for code that takes no other lock, opens no BiasWindow and
// runs no user code. If the locks are biased to this thread, a window is enough and they are not
// written.
class BriefGuard {
 public:
  [[gnu::always_inline]] explicit BriefGuard(BiasedLock &lock) : BriefGuard(lock, lock) {}

  // With `is_brief` false the locks are really taken, and the code may do anything.
  [[gnu::always_inline]] BriefGuard(BiasedLock &one, BiasedLock &other, bool is_brief = true)
      : one_(one), other_(other), window_(std::in_place) {
    if (is_brief && one.is_covered_by(*window_) && other.is_covered_by(*window_)) [[likely]]
      return;
    window_.reset();
    lock_both(one, other);
  }
  [[gnu::always_inline]] ~BriefGuard() {
    if (!window_) [[unlikely]]
      unlock_both(one_, other_);
  }
  BriefGuard(const BriefGuard &) = delete;
  BriefGuard &operator=(const BriefGuard &) = delete;

 private:
  static void lock_both(BiasedLock &one, BiasedLock &other);
  static void unlock_both(BiasedLock &one, BiasedLock &other);

  BiasedLock &one_;
  BiasedLock &other_;
  std::optional<BiasWindow> window_;
};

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
