#include "runtime/platform/biased_lock.h"

#include <algorithm>

#include "runtime/platform/sanitizers.h"
#include "runtime/platform/waiting.h"

namespace graft {
namespace {

constinit std::atomic<uint32_t> locks_are_closed = 0;

// fork() finds a thread's lock depth through its token. Threads without one are counted here.
constinit std::atomic<uint32_t> tokenless_lock_depth = 0;

void count_if_tokenless(int change) {
  if (this_thread.token == kNoToken) tokenless_lock_depth.fetch_add(change);
}

}  // namespace

// A thread that already holds a lock goes on, because fork() is waiting for it to finish.
void BiasedLock::wait_while_closed() {
  while (this_thread.lock_depth.load(std::memory_order_relaxed) == 1) {
    light_fence();
    if (!locks_are_closed.load(std::memory_order_acquire)) return;
    count_if_tokenless(-1);
    add_to_lock_depth(-1, std::memory_order_release);
    futex_wait(locks_are_closed, 1);
    add_to_lock_depth(1, std::memory_order_relaxed);
    count_if_tokenless(1);
  }
}

void BiasedLock::lock_atomically() {
  const Token first_owner = owner_for_new_word();
  count_if_tokenless(1);
  wait_while_closed();

  for (Backoff backoff;;) {
    uint32_t word = word_.load(std::memory_order_relaxed);
    const Token owner = word & (kShared - 1);
    if (word & kHeld) {
      backoff.pause();
    } else if (is_foreign(owner)) {
      const Revocation revocation(owner);
      word_.compare_exchange_strong(word, kShared, std::memory_order_relaxed);
    } else {
      const uint32_t mode = word ? word : first_owner ? first_owner : kShared;
      if (!word_.compare_exchange_weak(word, mode | kHeld, std::memory_order_acquire)) continue;
      if (owner != kNoToken) count_atomic_update();
      describe_acquire(this);
      return;
    }
  }
}

void BiasedLock::unlock_shared() {
  describe_release(this);
  word_.store(kShared, std::memory_order_release);
  count_if_tokenless(-1);
  add_to_lock_depth(-1, std::memory_order_release);
}

// In address order. The two may be the same lock.
[[gnu::noinline]] void BriefGuard::lock_both(BiasedLock &one, BiasedLock &other) {
  std::min(&one, &other)->lock();
  if (&one != &other) std::max(&one, &other)->lock();
}

[[gnu::noinline]] void BriefGuard::unlock_both(BiasedLock &one, BiasedLock &other) {
  if (&one != &other) other.unlock();
  one.unlock();
}

void BiasedLock::close_all() {
  while (locks_are_closed.exchange(1)) futex_wait(locks_are_closed, 1);
  // Counting as a holder lets this thread's other fork handlers use the runtime.
  add_to_lock_depth(1, std::memory_order_relaxed);
  heavy_fence();
  pause_bias();
  for (Backoff backoff; other_token_holder_has_lock() || tokenless_lock_depth.load();) {
    backoff.pause();
  }
  lock_tokens();
}

void BiasedLock::reopen_all(bool is_child) {
  // A thread may have counted itself and not yet seen that the door was barred.
  if (is_child) tokenless_lock_depth.store(0);
  resume_bias(is_child);
  add_to_lock_depth(-1, std::memory_order_relaxed);
  locks_are_closed.store(0, std::memory_order_release);
  futex_wake_all(locks_are_closed);
}

}  // namespace graft
