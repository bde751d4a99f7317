// Counting semaphores.
#include <dispatch/semaphore.h>

#include "foundation/dispatch/deadline.h"
#include "foundation/dispatch/object.h"
#include "foundation/platform/waiting.h"

namespace graft::dispatch {
namespace {

class Semaphore : public Object {
 public:
  static constexpr Kind kKind = Kind::kSemaphore;

  explicit Semaphore(intptr_t value) : value_(value) {}

  bool wait(dispatch_time_t timeout) {
    std::lock_guard guard(lock_);
    if (value_-- > 0) return true;
    bool signalled =
        handed_over_.wait_until(lock_, deadline_of(timeout), [&] { return unclaimed_ > 0; });
    signalled ? --unclaimed_ : ++value_;
    return signalled;
  }

  bool signal() {
    std::lock_guard guard(lock_);
    if (value_++ >= 0) return false;
    ++unclaimed_;
    handed_over_.notify_one();
    return true;
  }

 private:
  Lock lock_;
  Condition handed_over_;
  // When negative, the number of waiters that no signal is meant for yet.
  intptr_t value_;
  // Signals meant for waiters that have yet to wake.
  intptr_t unclaimed_ = 0;
};

}  // namespace
}  // namespace graft::dispatch

using namespace graft::dispatch;

dispatch_semaphore_t dispatch_semaphore_create(intptr_t value) {
  return value < 0 ? nullptr : wrap<dispatch_semaphore_t>(create<Semaphore>(value));
}

intptr_t dispatch_semaphore_wait(dispatch_semaphore_t semaphore, dispatch_time_t timeout) {
  return unwrap<Semaphore>(semaphore).wait(timeout) ? 0 : kTimedOut;
}

intptr_t dispatch_semaphore_signal(dispatch_semaphore_t semaphore) {
  return unwrap<Semaphore>(semaphore).signal();
}
