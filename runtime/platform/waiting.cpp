#include "runtime/platform/waiting.h"

#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <ctime>

#include "runtime/platform/processor.h"

namespace graft {
namespace {

// A message send or a release must not change the errno that its caller is about to read.
void futex(const void *word, int operation, uint32_t value, const timespec *timeout = nullptr) {
  const int saved_errno = errno;
  syscall(SYS_futex, word, operation, value, timeout);
  errno = saved_errno;
}

}  // namespace

void futex_wait(const std::atomic<uint32_t> &word, uint32_t expected) {
  futex(&word, FUTEX_WAIT_PRIVATE, expected);
}

void futex_wake_one(const std::atomic<uint32_t> &word) { futex(&word, FUTEX_WAKE_PRIVATE, 1); }

void futex_wake_all(const std::atomic<uint32_t> &word) {
  futex(&word, FUTEX_WAKE_PRIVATE, INT_MAX);
}

void Backoff::pause() {
  constexpr unsigned kSpins = 32;
  constexpr unsigned kYields = 16;
  if (rounds_ < kSpins) {
    relax_processor();
  } else if (rounds_ < kSpins + kYields) {
    sched_yield();
  } else {
    // Naps grow, or hundreds of waiters would take all the time that the holder needs.
    constexpr long kFirstNap = 50'000;
    const unsigned doublings = std::min((rounds_ - kSpins - kYields) / 2, 9U);
    const timespec nap{.tv_sec = 0, .tv_nsec = kFirstNap << doublings};
    // Unlike nanosleep(), this is not a cancellation point.
    const uint32_t never_woken = 0;
    futex(&never_woken, FUTEX_WAIT_PRIVATE, 0, &nap);
  }
  ++rounds_;
}

}  // namespace graft
