#include "runtime/platform/bias.h"

#include <linux/membarrier.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <mutex>
#include <span>
#include <utility>

#include "runtime/platform/diagnostics.h"
#include "runtime/platform/options.h"
#include "runtime/platform/processor.h"
#include "runtime/platform/sanitizers.h"
#include "runtime/platform/waiting.h"

namespace graft {

constinit thread_local ThreadState this_thread;

namespace {

// This many atomic instructions take a few times as long as one membarrier().
constexpr uint32_t kUpdatesPerSuspension = 4096;

struct alignas(kCacheLineSize) TokenRecord {
  void lock() {
    // The holder may be waiting for this thread's window to close.
    if (this_thread.in_window.load(std::memory_order_relaxed)) {
      fatal("the runtime was re-entered inside a bias window, perhaps by a signal handler");
    }
    for (Backoff backoff; is_locked.exchange(true, std::memory_order_acquire);) backoff.pause();
  }
  void unlock() { is_locked.store(false, std::memory_order_release); }

  std::atomic<bool> is_locked = false;
  ThreadState *holder = nullptr;
  // The holder's own state says so too, but it is on a cache line that the holder keeps writing.
  bool is_active = false;
};

constinit std::array<TokenRecord, 1U << kTokenBits> token_records;
constinit bool bias_is_on = false;
constinit std::atomic<bool> bias_is_paused = false;
constinit pthread_key_t token_key;

std::span<TokenRecord> usable_tokens() { return std::span(token_records).subspan(kNoToken + 1); }

bool membarrier(int command) { return syscall(SYS_membarrier, command, 0, 0) == 0; }

// The caller has the token's lock.
void activate_this_thread() {
  this_thread.updates_until_active = kUpdatesPerSuspension;
  if (bias_is_on && !bias_is_paused.load(std::memory_order_relaxed)) {
    this_thread.active_token.store(this_thread.token, std::memory_order_relaxed);
    token_records[this_thread.token].is_active = true;
  }
}

// The caller has the token's lock, which keeps the holder from exiting.
void suspend(TokenRecord &record) {
  ThreadState *holder = record.holder;
  if (!std::exchange(record.is_active, false) || !holder) return;
  holder->active_token.store(kInactive, std::memory_order_relaxed);
  heavy_fence();
  for (Backoff backoff; holder->in_window.load(std::memory_order_acquire);) backoff.pause();
}

// Later destructors may still use the runtime, as a thread with no token.
void return_token(void * /*state*/) {
  TokenRecord &record = token_records[this_thread.token];
  const std::lock_guard guard(record);
  record.holder = nullptr;
  this_thread.active_token.store(kInactive, std::memory_order_relaxed);
  this_thread.token = this_thread.new_word_owner = kNoToken;
}

}  // namespace

void start_bias() {
  if (pthread_key_create(&token_key, return_token) != 0) fatal("out of thread-specific keys");
  // Registering takes milliseconds once a process has threads, so it is done at once.
  bias_is_on = !options.disable_bias && !must_describe_ordering() &&
               membarrier(MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED);
}

void enroll_this_thread() {
  this_thread.is_enrolled = true;
  for (TokenRecord &record : usable_tokens()) {
    const std::lock_guard guard(record);
    if (record.holder) continue;
    record.holder = &this_thread;
    this_thread.token = static_cast<Token>(&record - token_records.data());
    if (bias_is_on) this_thread.new_word_owner = this_thread.token;
    activate_this_thread();
    pthread_setspecific(token_key, &this_thread);
    return;
  }
}

Revocation::Revocation(Token owner) : owner_(owner) {
  token_records[owner].lock();
  suspend(token_records[owner]);
}

Revocation::~Revocation() { token_records[owner_].unlock(); }

void count_atomic_update() {
  if (--this_thread.updates_until_active != 0) return;
  const std::lock_guard guard(token_records[this_thread.token]);
  activate_this_thread();
}

void heavy_fence() {
  std::atomic_thread_fence(std::memory_order_seq_cst);
  if (bias_is_on && !membarrier(MEMBARRIER_CMD_PRIVATE_EXPEDITED)) {
    fatal("membarrier() worked at start-up but now fails (%s); set OBJC_DISABLE_BIAS=YES",
          std::strerror(errno));
  }
}

void pause_bias() {
  bias_is_paused.store(true, std::memory_order_relaxed);
  for (TokenRecord &record : usable_tokens()) {
    const std::lock_guard guard(record);
    if (record.holder != &this_thread) suspend(record);
  }
}

bool other_token_holder_has_lock() {
  for (TokenRecord &record : usable_tokens()) {
    const std::lock_guard guard(record);
    const ThreadState *holder = record.holder;
    if (holder && holder != &this_thread && holder->lock_depth.load(std::memory_order_acquire)) {
      return true;
    }
  }
  return false;
}

void lock_tokens() {
  for (TokenRecord &record : usable_tokens()) record.lock();
}

void resume_bias(bool is_child) {
  bias_is_paused.store(false, std::memory_order_relaxed);
  for (TokenRecord &record : usable_tokens()) {
    if (is_child && record.holder != &this_thread) record.holder = nullptr;
    record.unlock();
  }
}

}  // namespace graft
