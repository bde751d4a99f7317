// A number that changes when weak references become nil, so that a weak table need not count its
// entries afresh each time. It is odd while someone is watching; otherwise a death only reads it.
//
// A death is noted twice. The first, before -dealloc, is for code that -dealloc runs. It is not
// ordered with another thread's watch, but the second is: it comes under the object's weak lock,
// which that thread's weak load takes too.
#pragma once

#include <atomic>
#include <cstdint>

namespace graft {

class WeakGeneration {
 public:
  static uint64_t watch() {
    const uint64_t seen = number_.load(std::memory_order_acquire);
    return seen & 1U ? seen : number_.fetch_or(1, std::memory_order_acq_rel) | 1U;
  }

  static void note_death() {
    if (number_.load(std::memory_order_relaxed) & 1U) [[unlikely]]
      number_.fetch_add(1, std::memory_order_acq_rel);
  }

 private:
  static inline constinit std::atomic<uint64_t> number_ = 0;
};

}  // namespace graft
