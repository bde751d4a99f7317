#include "runtime/platform/waiting.h"

#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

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
    // Unlike nanosleep(), this is not a cancellation point.
    constexpr timespec kNap{.tv_sec = 0, .tv_nsec = 50'000};
    const uint32_t never_woken = 0;
    futex(&never_woken, FUTEX_WAIT_PRIVATE, 0, &kNap);
  }
  ++rounds_;
}

}  // namespace graft
