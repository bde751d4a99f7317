// Bias: updating a shared word without atomic instructions, for as long as one thread alone uses
// it. Reference counts (object/isa.h) and locks (biased_lock.h) both rest on this one protocol.
//
// A thread takes one of 63 tokens, and a word names a token as its owner, or none. While the token
// is active, its thread updates the words it owns with a plain load and store, in a BiasWindow:
//
//     owner                                    any other thread, in a Revocation
//     in_window = true                         lock the token
//     if (word's owner == active_token)        active_token = kInactive
//       word = new value                       membarrier()
//     in_window = false                        wait until in_window is false
//                                              atomically make the word ownerless; unlock
//
// The owner has no fence between its store to in_window and its load of active_token; membarrier()
// runs one for it. So either the owner sees that it is inactive, or the other thread sees the open
// window and waits. A window takes no lock and runs no user code, so that wait is short whatever
// else the owner is doing. Ownerless words are updated atomically by everyone.
//
// One revocation suspends the whole token, and later ones cost only its lock. The suspended thread
// updates its words atomically too, until that has cost about as much as one membarrier(); then it
// takes the token's lock and turns active again. No pattern of sharing can therefore cost much more
// than atomics would have.
//
// A token outlives its thread: the next thread to take it inherits the words that name it.
// tests/models/bias.pml checks this protocol with spin.
#pragma once

#include <atomic>
#include <cstdint>

#include "runtime/platform/local_copy.h"

namespace graft {

// Every field that a fast path stores to is 32 bits wide. On AMD's processors a narrower store
// stalls the loads around it, which doubles the cost of a retain.
using Token = uint32_t;
constexpr unsigned kTokenBits = 6;
constexpr Token kNoToken = 0;
constexpr Token kInactive = 0xff;

struct ThreadState {
  std::atomic<Token> active_token = kInactive;
  std::atomic<uint32_t> in_window = false;
  // Stays kNoToken if all were taken, and returns to it when the thread exits.
  Token token = kNoToken;
  // The owner that this thread's new words get. It is kNoToken where bias is off.
  Token new_word_owner = kNoToken;
  bool is_enrolled = false;
  uint32_t updates_until_active = 0;
  // How many of the runtime's locks the thread holds or awaits.
  std::atomic<uint32_t> lock_depth = 0;
};

extern constinit thread_local ThreadState this_thread SHARED_WITH_LOCAL_COPY(this_thread);

// Turns bias on, unless the kernel refuses membarrier() or the user asked otherwise.
void start_bias();

void enroll_this_thread();

inline Token owner_for_new_word() {
  if (!this_thread.is_enrolled) [[unlikely]]
    enroll_this_thread();
  return this_thread.new_word_owner;
}

class BiasWindow {
 public:
  BiasWindow() {
    this_thread.in_window.store(true, std::memory_order_relaxed);
    std::atomic_signal_fence(std::memory_order_seq_cst);
    token_ = this_thread.active_token.load(std::memory_order_relaxed);
  }
  ~BiasWindow() { this_thread.in_window.store(false, std::memory_order_release); }
  BiasWindow(const BiasWindow &) = delete;
  BiasWindow &operator=(const BiasWindow &) = delete;

  bool owns(Token owner) const { return owner == token_; }

 private:
  Token token_;
};

// While this lives, no thread makes a plain update to a word that `owner` owns.
class Revocation {
 public:
  explicit Revocation(Token owner);
  ~Revocation();
  Revocation(const Revocation &) = delete;
  Revocation &operator=(const Revocation &) = delete;

 private:
  Token owner_;
};

// Whether bias is on and this thread has a token. Both are then so until the thread exits.
inline bool can_bias() { return this_thread.new_word_owner != kNoToken; }

inline bool is_foreign(Token owner) { return owner != kNoToken && owner != this_thread.token; }

// Call this after an atomic update of a word that this thread's token owns.
void count_atomic_update();

// Runs a fence on this thread and, where bias is on, on all others.
void heavy_fence();

// For fork(). From pause_bias() to resume_bias() every token is suspended.
void pause_bias();
bool other_token_holder_has_lock();
void lock_tokens();
void resume_bias(bool is_child);

}  // namespace graft
