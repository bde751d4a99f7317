#include "runtime/language/accessors.h"

#include <cstring>

#include "runtime/dispatch/send.h"
#include "runtime/language/monitors.h"
#include "runtime/object/reference_count.h"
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

[[gnu::noinline]] id load_holding_lock(id *ivar) {
  const Guard guard(property_locks[ivar]);
  return retain(*ivar);
}

id exchange_atomically(id *ivar, id value) {
  const BriefGuard guard(property_locks[ivar]);
  return std::exchange(*ivar, value);
}

}  // namespace

id load_property_retained(id *ivar) {
  BiasedLock &lock = property_locks[ivar];
  if (const BiasWindow window; lock.is_covered_by(window)) [[likely]] {
    id value = *ivar;
    if (!is_in_memory(value) || retain_if_owned<kCountingShortcut>(value, window)) return value;
  }
  return load_holding_lock(ivar);
}

void store_property(id *ivar, id value, Atomicity atomicity, Storing storing) {
  value = take_value(value, storing);
  release(atomicity == Atomicity::kAtomic ? exchange_atomically(ivar, value)
                                          : std::exchange(*ivar, value));
}

void copy_struct_atomically(void *to, const void *from, size_t size) {
  const BriefGuard guard(property_locks[to], property_locks[from]);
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
