#include "runtime/object/associations.h"

#include "runtime/dispatch/send.h"
#include "runtime/model/classes.h"
#include "runtime/object/address_map.h"
#include "runtime/object/autorelease_pool.h"
#include "runtime/object/compact_table.h"
#include "runtime/object/reference_count.h"
#include "runtime/platform/diagnostics.h"
#include "runtime/platform/hash_map.h"

namespace graft {
namespace {

// The bits of an objc_AssociationPolicy.
constexpr uintptr_t kPolicyOwnsValue = 1;
constexpr uintptr_t kPolicyCopiesValue = 2;
constexpr uintptr_t kPolicyIsAtomic = 0x100;

struct Association {
  id owned_value() const { return policy & kPolicyOwnsValue ? value : nullptr; }

  uintptr_t key;
  id value;
  uintptr_t policy;
};

struct AssociationSlot {
  bool is_quick_in(const BiasWindow &window) const {
    return lock.is_covered_by(window) && table.is_short();
  }

  BiasedLock lock;
  CompactTable<Association> table;
};

constinit AddressMap<AssociationSlot> association_slots;

constinit BiasedLock tagged_slots_lock;

enum class IfAbsent { kReturnNull, kCreate };

// A tagged pointer has no address. It never dies, so its slot is permanent.
[[gnu::noinline]] AssociationSlot *slot_for_tagged(id host, IfAbsent if_absent) {
  const Guard guard(tagged_slots_lock);
  static HashMap<id, AssociationSlot *> slots;
  if (const auto found = slots.find(host); found != slots.end()) return found->second;
  return if_absent == IfAbsent::kCreate ? slots[host] = create<AssociationSlot>() : nullptr;
}

[[gnu::always_inline]] inline AssociationSlot *existing_slot(id host) {
  if (!is_in_memory(host)) [[unlikely]] {
    return host ? slot_for_tagged(host, IfAbsent::kReturnNull) : nullptr;
  }
  if (!load_isa(host).may_have(Isa::kHasAssociations)) [[unlikely]]
    return nullptr;
  return association_slots.find(host);
}

AssociationSlot *slot_for_storing(id host) {
  if (is_tagged(host)) [[unlikely]]
    return slot_for_tagged(host, IfAbsent::kCreate);
  set_isa_flag(host, Isa::kHasAssociations);
  return &association_slots[host];
}

void check_accepts_associations(id host, id value) {
  if (!host && value) {
    fatal("objc_setAssociatedObject called on nil with a value of class %s",
          name_of(class_of(value)));
  }
  if (Class cls = class_of(host); cls && has(realized(cls), kForbidsAssociations)) [[unlikely]] {
    fatal(
        "objc_setAssociatedObject called on instance (%p) of class %s which does not allow "
        "associated objects",
        static_cast<void *>(host), name_of(cls));
  }
}

// Returns the value that it replaced, if the table owned that.
[[gnu::always_inline]] inline id exchange_association(CompactTable<Association> &table,
                                                      uintptr_t key, id value, uintptr_t policy) {
  Association *existing = table.find(key);
  if (!existing) {
    if (value) table.insert({key, value, policy});
    return nullptr;
  }
  id replaced = existing->owned_value();
  existing->value = value;
  existing->policy = policy;
  if (!value) [[unlikely]]
    table.erase(existing);
  return replaced;
}

[[gnu::noinline]] void set_association_slowly(id host, uintptr_t key, id value, uintptr_t policy) {
  check_accepts_associations(host, value);
  if (policy & kPolicyOwnsValue) {
    value = policy & kPolicyCopiesValue ? send(value, Known::kCopy) : retain(value);
  }
  AssociationSlot *slot = value ? slot_for_storing(host) : existing_slot(host);
  if (!slot) return;
  id replaced = nullptr;
  {
    const Guard guard(slot->lock);
    replaced = exchange_association(slot->table, key, value, policy);
  }
  release(replaced);
}

// The host's slot, if it can take an association inside this window.
[[gnu::always_inline]] inline AssociationSlot *open_association_slot(id host,
                                                                     const BiasWindow &window) {
  if (!is_in_memory(host)) [[unlikely]]
    return nullptr;
  const Isa isa = load_isa(host);
  AssociationSlot *slot = association_slots.find(host);
  const bool is_open = isa.is_packed() && !has(isa.cls(), kForbidsAssociations) && slot &&
                       slot->is_quick_in(window) &&
                       ensure_isa_flag(host, isa, Isa::kHasAssociations, window);
  return is_open ? slot : nullptr;
}

// Retaining can run user code, so this needs the lock to be really held.
[[gnu::noinline]] id get_holding_lock(id host, uintptr_t key) {
  AssociationSlot *slot = existing_slot(host);
  if (!slot) return nullptr;
  id retained = nullptr;
  {
    const Guard guard(slot->lock);
    const Association *association = slot->table.find(key);
    if (!association) return nullptr;
    if (!(association->policy & kPolicyIsAtomic)) return association->value;
    retained = retain(association->value);
  }
  return autorelease(retained);
}

enum class Host { kLives, kIsDying };

[[gnu::always_inline]] inline void release_all(AssociationSlot &slot, Host host) {
  CompactTable<Association> taken = briefly(slot.lock, [&slot, host] {
    if (host == Host::kIsDying) slot.lock.forget_sharing();
    return std::exchange(slot.table, {});
  });
  for (const Association &association : taken.entries()) release(association.owned_value());
  taken.clear();
}

}  // namespace

void set_association(id host, const void *key, id value, objc_AssociationPolicy policy) {
  const auto bits = reinterpret_cast<uintptr_t>(key);
  std::optional<id> replaced;
  if (value && !(policy & kPolicyCopiesValue)) [[likely]] {
    const BiasWindow window;
    AssociationSlot *slot = open_association_slot(host, window);
    if (slot && (!(policy & kPolicyOwnsValue) || retain_in(window, value))) [[likely]] {
      replaced = exchange_association(slot->table, bits, value, policy);
    }
  }
  replaced ? release(*replaced) : set_association_slowly(host, bits, value, policy);
}

id get_association(id host, const void *key) {
  const auto bits = reinterpret_cast<uintptr_t>(key);
  if (!is_in_memory(host)) [[unlikely]]
    return get_holding_lock(host, bits);
  const AssociationSlot *slot = existing_slot(host);
  if (!slot) [[unlikely]]
    return nullptr;
  id retained = nullptr;
  if (const BiasWindow window; slot->is_quick_in(window)) [[likely]] {
    const Association *association = slot->table.find(bits);
    if (!association) [[unlikely]]
      return nullptr;
    id value = association->value;
    if (!(association->policy & kPolicyIsAtomic)) [[likely]]
      return value;
    if (retain_in(window, value)) retained = value;
  }
  return retained ? autorelease(retained) : get_holding_lock(host, bits);
}

void remove_associations(id host) {
  if (AssociationSlot *slot = existing_slot(host)) release_all(*slot, Host::kLives);
}

void destroy_associations(id host) {
  // No other thread can reach a dying host, so looking needs no lock.
  AssociationSlot *slot = association_slots.find(host);
  while (slot && slot->table.is_allocated()) release_all(*slot, Host::kIsDying);
}

Vector<AssociationRecord> associations_of(id host) {
  Vector<AssociationRecord> records;
  AssociationSlot *slot = existing_slot(host);
  if (!slot) return records;
  const Guard guard(slot->lock);
  for (const Association &each : slot->table.entries()) {
    records.push_back({reinterpret_cast<const void *>(each.key), each.value, each.policy});
  }
  return records;
}

}  // namespace graft
