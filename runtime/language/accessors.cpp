#include "runtime/language/accessors.h"

#include <cstring>

#include "runtime/dispatch/send.h"
#include "runtime/language/monitors.h"
#include "runtime/object/autorelease_pool.h"
#include "runtime/platform/biased_lock.h"

namespace graft {
namespace {

constinit Striped<BiasedLock> property_locks;

id take_value(id value, Storing storing) {
  if (storing == Storing::kRetains) return retain(value);
  const Known message =
      storing == Storing::kCopiesMutably ? Known::kMutableCopyWithZone : Known::kCopyWithZone;
  return send(value, message, static_cast<void *>(nullptr));
}

id load_holding_lock(id *ivar) {
  const Guard guard(property_locks[ivar]);
  return retain(*ivar);
}

[[gnu::noinline]] id return_property_slowly(id *ivar, const void *return_address) {
  return park_result(load_holding_lock(ivar), return_address);
}

id exchange_holding_lock(id *ivar, id value) {
  const Guard guard(property_locks[ivar]);
  return std::exchange(*ivar, value);
}

[[gnu::noinline]] void store_property_slowly(id *ivar, id value, Atomicity atomicity,
                                             Storing storing) {
  value = take_value(value, storing);
  release(atomicity == Atomicity::kAtomic ? exchange_holding_lock(ivar, value)
                                          : std::exchange(*ivar, value));
}

// Swaps `value` with the ivar's, if one window covers both the retain and the store.
[[gnu::always_inline]] inline bool retain_and_swap(id *ivar, id &value, Atomicity atomicity) {
  const BiasWindow window;
  if (atomicity == Atomicity::kAtomic && !property_locks[ivar].is_covered_by(window)) [[unlikely]]
    return false;
  if (!retain_in(window, value)) [[unlikely]]
    return false;
  std::swap(*ivar, value);
  return true;
}

}  // namespace

id return_atomic_property(id *ivar, const void *return_address) {
  id value = nullptr;
  if (const BiasWindow window; property_locks[ivar].is_covered_by(window)) [[likely]] {
    value = *ivar;
    if (!is_in_memory(value)) return value;
    if (!retain_in(window, value)) [[unlikely]]
      value = nullptr;
  }
  return value ? park_live_result(value, return_address)
               : return_property_slowly(ivar, return_address);
}

void store_property(id *ivar, id value, Atomicity atomicity, Storing storing) {
  if (storing == Storing::kRetains && retain_and_swap(ivar, value, atomicity)) [[likely]]
    return release(value);
  store_property_slowly(ivar, value, atomicity, storing);
}

void copy_struct_atomically(void *to, const void *from, size_t size) {
  BiasedLock &one = property_locks[to];
  BiasedLock &other = property_locks[from];
  if (const BiasWindow window; one.is_covered_by(window) && other.is_covered_by(window)) {
    std::memmove(to, from, size);
    return;
  }
  const PairGuard guard(one, other);
  std::memmove(to, from, size);
}

// An assignment operator is user code that may block or re-enter, so this takes monitors.
// The compiler's helper takes pointers to the real type, which UBSan would object to.
__attribute__((no_sanitize("function"))) void assign_atomically(void *to, const void *from,
                                                                void (*assign)(void *,
                                                                               const void *)) {
  const MonitorGuard first(std::min<const void *>(to, from));
  const MonitorGuard second(std::max<const void *>(to, from));
  assign(to, from);
}

}  // namespace graft
