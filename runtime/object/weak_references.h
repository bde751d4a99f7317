// Zeroing weak references.
//
// A weak variable holds the real pointer, and its object keeps a table of such variables. Whatever
// reads or changes a variable holds the lock of the object it points to, and checks that it still
// points there. Deallocation zeroes the variables under that lock before it frees the memory. So
// while the check holds, the object's isa can be read, and its count says whether it is dying.
#pragma once

#include "runtime/object/address_map.h"
#include "runtime/object/compact_table.h"
#include "runtime/object/reference_count.h"
#include "runtime/platform/biased_lock.h"
#include "runtime/platform/vector.h"

namespace graft {

// The address of a weak variable, inverted so that a leak checker does not take it for a reference.
struct Referrer {
  static uintptr_t key_for(id *variable) { return ~reinterpret_cast<uintptr_t>(variable); }
  id *variable() const { return reinterpret_cast<id *>(~key); }

  uintptr_t key;
};

struct WeakSlot {
  BiasedLock lock;
  CompactTable<Referrer> referrers;
};

extern constinit AddressMap<WeakSlot> weak_slots SHARED_WITH_LOCAL_COPY(weak_slots);

inline id read_variable(id *variable) { return __atomic_load_n(variable, __ATOMIC_ACQUIRE); }

// The object's slot, or null unless the window stands in for its lock.
[[gnu::always_inline]] inline WeakSlot *covered_slot(id object, const BiasWindow &window) {
  WeakSlot *slot = weak_slots.find(object);
  if (!slot || !slot->lock.is_covered_by(window)) [[unlikely]]
    return nullptr;
  return slot;
}

id load_weak_under_lock(id *variable) SHARED_WITH_LOCAL_COPY(load_weak_under_lock);

[[gnu::always_inline]] inline id load_weak_retained(id *variable) {
  id object = read_variable(variable);
  if (!is_in_memory(object)) return object;
  if (const BiasWindow window; covered_slot(object, window) && read_variable(variable) == object &&
                               retain_if_owned<kWeakShortcut>(object, window)) [[likely]]
    return object;
  return load_weak_under_lock(variable);
}

enum class IfDying { kAbort, kStoreNil };

// These two return what they stored.
id init_weak(id *variable, id object, IfDying if_dying);
id store_weak(id *variable, id object, IfDying if_dying);

void destroy_weak(id *variable);

// `to` is uninitialized.
void copy_weak(id *to, id *from);
void move_weak(id *to, id *from);

void zero_weak_references(id object);

// For debugging.
Vector<id *> weak_variables_of(id object);

}  // namespace graft
