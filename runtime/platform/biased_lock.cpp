#include "runtime/platform/biased_lock.h"

#include "runtime/platform/sanitizers.h"
#include "runtime/platform/waiting.h"

namespace graft {
namespace {

// fork() finds a thread's lock depth through its token. Threads without one are counted here.
constinit std::atomic<uint32_t> tokenless_lock_depth = 0;

void count_if_tokenless(int change) {
  if (this_thread.token == kNoToken) tokenless_lock_depth.fetch_add(change);
}

}  // namespace

// A thread that already holds a lock goes on, because fork() is waiting for it to finish.
void BiasedLock::wait_while_closed() {
  while (this_thread.lock_depth.load(std::memory_order_relaxed) == 1) {
    // Storing it again orders it before the load, for much less than a fence costs.
    this_thread.lock_depth.store(1, std::memory_order_seq_cst);
    if (!are_closed_.load(std::memory_order_seq_cst)) return;
    count_if_tokenless(-1);
    add_to_lock_depth(-1, std::memory_order_release);
    futex_wait(are_closed_, 1);
    add_to_lock_depth(1, std::memory_order_relaxed);
    count_if_tokenless(1);
  }
}

[[gnu::noinline]] void BiasedLock::lock_slowly() {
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

[[gnu::noinline]] void BiasedLock::unlock_slowly() {
  describe_release(this);
  word_.store(kShared, std::memory_order_release);
  count_if_tokenless(-1);
  add_to_lock_depth(-1, std::memory_order_release);
}

void BiasedLock::close_all() {
  while (are_closed_.exchange(1)) futex_wait(are_closed_, 1);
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
  are_closed_.store(0, std::memory_order_release);
  futex_wake_all(are_closed_);
}

}  // namespace graft
