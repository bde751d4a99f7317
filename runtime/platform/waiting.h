// Two ways to wait for another thread: asleep on a futex, or polling.
#pragma once

#include <atomic>
#include <cstdint>

namespace graft {

// Sleeps while `word` holds `expected`. It can return early, so call it in a loop.
void futex_wait(const std::atomic<uint32_t> &word, uint32_t expected);
void futex_wake_one(const std::atomic<uint32_t> &word);
void futex_wake_all(const std::atomic<uint32_t> &word);

// Spins, then yields, then sleeps, so that a descheduled holder gets the processor back.
class Backoff {
 public:
  void pause();

 private:
  unsigned rounds_ = 0;
};

}  // namespace graft
