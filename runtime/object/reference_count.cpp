// When the count in the isa is full, half of it moves to a table, and comes back when the rest runs
// out. Both moves hold spill_lock, so whoever holds it sees the isa and the table agree.
#include "runtime/object/reference_count.h"

#include "runtime/dispatch/send.h"
#include "runtime/platform/biased_lock.h"
#include "runtime/platform/hash_map.h"
#include "runtime/platform/sanitizers.h"

namespace graft {
namespace {

constexpr int kSpillAmount = (Isa::kMaxCount + 1) / 2;

constinit BiasedLock spill_lock;

// Keys are inverted, so that a leak checker does not take them for references.
HashMap<uintptr_t, uintptr_t> &spilled_counts() REQUIRES(spill_lock) {
  static HashMap<uintptr_t, uintptr_t> counts;
  return counts;
}

uintptr_t spill_key(id object) { return ~reinterpret_cast<uintptr_t>(object); }

bool is_full(Isa isa) { return isa.count() == Isa::kMaxCount; }
bool must_borrow(Isa isa) { return isa.count() == 1 && isa.has_any(Isa::kSpilled); }

[[gnu::noinline]] void spill(id object) {
  const Guard guard(spill_lock);
  const Isa before = update_isa(object, [](Isa isa) {
    return is_full(isa) ? isa.plus(-kSpillAmount).with(Isa::kSpilled) : isa;
  });
  if (is_full(before)) spilled_counts()[spill_key(object)] += kSpillAmount;
}

[[gnu::noinline]] void borrow(id object) {
  const Guard guard(spill_lock);
  const auto spilled = spilled_counts().find(spill_key(object));
  if (spilled == spilled_counts().end()) return;
  const bool takes_the_rest = spilled->second == kSpillAmount;
  const Isa before = update_isa(object, [takes_the_rest](Isa isa) {
    if (!must_borrow(isa)) return isa;
    return isa.plus(kSpillAmount).without(takes_the_rest ? Isa::kSpilled : 0);
  });
  if (!must_borrow(before)) return;
  spilled->second -= kSpillAmount;
  if (takes_the_rest) spilled_counts().erase(spilled);
}

}  // namespace

bool try_retain_slowly(id object) {
  if (!load_isa(object).is_packed()) return true;
  for (;; spill(object)) {
    const Isa before = update_isa_atomically(
        object, [](Isa isa) { return isa.count() == 0 || is_full(isa) ? isa : isa.plus(1); });
    if (!is_full(before)) return before.count() != 0;
  }
}

bool release_was_last(id object) {
  if (!load_isa(object).is_packed()) return false;
  describe_release(object);
  for (;; borrow(object)) {
    const Isa before = update_isa_atomically(object, [](Isa isa) {
      if (isa.count() > 1) return isa.plus(-1);
      return isa.count() == 0 || must_borrow(isa) ? isa : isa.plus(-1).without_owner();
    });
    if (before.count() != 1) return false;
    if (must_borrow(before)) continue;
    describe_acquire(object);
    return true;
  }
}

id retain_slowly(id object) {
  if (!has(load_isa(object).cls(), kCountingShortcut)) return send(object, Known::kRetain);
  try_retain_slowly(object);
  return object;
}

void release_slowly(id object) {
  if (!has(load_isa(object).cls(), kCountingShortcut)) return send<void>(object, Known::kRelease);
  if (release_was_last(object)) deallocate_object(object, load_isa(object));
}

uintptr_t root_retain_count(id object) {
  if (!is_in_memory(object) || !load_isa(object).is_packed()) return UINTPTR_MAX;
  const Guard guard(spill_lock);
  const Isa isa = load_isa(object);
  return isa.count() + (isa.has_any(Isa::kSpilled) ? spilled_counts()[spill_key(object)] : 0);
}

void forget_spilled_count(id object) {
  const Guard guard(spill_lock);
  spilled_counts().erase(spill_key(object));
}

}  // namespace graft
