// The slow path of dispatch_once().
//
// A predicate is zero, then the number of the thread that is running the work, and at last -1.
// Others sleep on its low half, which tells all three apart.
#include <dispatch/once.h>
#include <graft/thread_sanitizer.h>

#include "foundation/platform/fatal.h"
#include "foundation/platform/thread.h"
#include "foundation/support/futex.h"
#include "foundation/support/scope_exit.h"

#undef dispatch_once
#undef dispatch_once_f

namespace {

constexpr dispatch_once_t kOnceDone = -1;
constexpr dispatch_once_t kOnceAwaited = 1L << 31;

const uint32_t *low_half(const dispatch_once_t *predicate) {
  static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);
  return reinterpret_cast<const uint32_t *>(predicate);
}

// False when another thread has done the work.
bool claim_once(dispatch_once_t *predicate) {
  dispatch_once_t self = graft::this_thread_number();
  for (;;) {
    dispatch_once_t seen = __sync_val_compare_and_swap(predicate, 0, self);
    if (seen == 0) return true;
    if (seen == kOnceDone) return false;
    if ((seen & ~kOnceAwaited) == self) {
      graft::abort_with_message("dispatch_once: trying to lock recursively");
    }
    if (__sync_bool_compare_and_swap(predicate, seen, seen | kOnceAwaited)) {
      graft::futex_wait(low_half(predicate), seen | kOnceAwaited);
    }
  }
}

}  // namespace

void dispatch_once_f(dispatch_once_t *predicate, void *context, dispatch_function_t function) {
  const bool is_first = claim_once(predicate);
  graft::describe_acquire(predicate);
  if (!is_first) return;
  // If the work throws, the next caller tries again.
  dispatch_once_t outcome = 0;
  graft::ScopeExit publish([&] {
    graft::describe_release(predicate);
    if (__atomic_exchange_n(predicate, outcome, __ATOMIC_RELEASE) & kOnceAwaited) {
      graft::futex_wake_all(low_half(predicate));
    }
  });
  function(context);
  outcome = kOnceDone;
}

void dispatch_once(dispatch_once_t *predicate, DISPATCH_NOESCAPE dispatch_block_t block) {
  dispatch_once_f(predicate, (void *)block, [](void *context) { ((dispatch_block_t)context)(); });
}
