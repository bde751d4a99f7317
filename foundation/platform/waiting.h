// Ways for one thread to wait for another. Each wait returns false if its deadline passes first.
#pragma once

#include <atomic>

#include "foundation/platform/clock.h"
#include "foundation/support/lock.h"

namespace graft {

void sleep_until(Instant deadline);

// A flag that one thread waits for and any thread sets. The waiter may destroy it on waking.
class Event {
 public:
  void set();
  // Clears the flag.
  bool wait(Instant deadline = kNever);

 private:
  enum : uint32_t { kClear, kSet, kAwaited };
  uint32_t state_ = kClear;
};

// A condition variable for a Lock. A wait may end for no reason.
class Condition {
 public:
  bool wait(Lock &lock, Instant deadline = kNever);

  template <typename Predicate>
  bool wait_until(Lock &lock, Instant deadline, Predicate satisfied) {
    while (!satisfied()) {
      if (!wait(lock, deadline)) return satisfied();
    }
    return true;
  }

  void notify_one();
  void notify_all();

 private:
  uint32_t notifications_ = 0;
  std::atomic<uint32_t> waiters_ = 0;
};

}  // namespace graft
