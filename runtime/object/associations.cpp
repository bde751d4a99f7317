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
  bool is_vacant() const { return value == nullptr; }
  [[gnu::always_inline]] void release_value() const {
    if (policy & kPolicyOwnsValue) release(value);
  }

  uintptr_t key;
  id value;
  uintptr_t policy;
};

struct AssociationSlot {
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

AssociationSlot *existing_slot(id host) {
  if (!is_in_memory(host)) [[unlikely]] {
    return host ? slot_for_tagged(host, IfAbsent::kReturnNull) : nullptr;
  }
  return load_isa(host).may_have(Isa::kHasAssociations) ? association_slots.find(host) : nullptr;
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

// Returns the association that it replaced, which may be vacant.
Association exchange_association(AssociationSlot &slot, uintptr_t key, id value, uintptr_t policy) {
  const BriefGuard guard(slot.lock);
  Association *existing = slot.table.find(key);
  if (!existing) {
    if (value) slot.table.insert({key, value, policy});
    return {};
  }
  const Association replaced{key, std::exchange(existing->value, value),
                             std::exchange(existing->policy, policy)};
  if (!value) slot.table.erase(existing);
  return replaced;
}

// Retaining can run user code, so this needs the lock to be really held.
[[gnu::noinline]] id get_retained(AssociationSlot &slot, uintptr_t key) {
  const Guard guard(slot.lock);
  const Association *association = slot.table.find(key);
  return association ? retain(association->value) : nullptr;
}

enum class Host { kLives, kIsDying };

void release_all(AssociationSlot &slot, Host host) {
  CompactTable<Association> taken;
  {
    const BriefGuard guard(slot.lock);
    taken = std::exchange(slot.table, {});
    if (host == Host::kIsDying) slot.lock.forget_sharing();
  }
  for (const Association &association : taken.slots()) association.release_value();
  taken.clear();
}

}  // namespace

void set_association(id host, const void *key, id value, objc_AssociationPolicy policy) {
  check_accepts_associations(host, value);
  if (policy & kPolicyOwnsValue) {
    value = policy & kPolicyCopiesValue ? send(value, Known::kCopy) : retain(value);
  }
  AssociationSlot *slot = value ? slot_for_storing(host) : existing_slot(host);
  if (!slot) return;
  exchange_association(*slot, reinterpret_cast<uintptr_t>(key), value, policy).release_value();
}

id get_association(id host, const void *key) {
  AssociationSlot *slot = existing_slot(host);
  if (!slot) return nullptr;
  const auto bits = reinterpret_cast<uintptr_t>(key);
  {
    const BriefGuard guard(slot->lock);
    const Association *association = slot->table.find(bits);
    if (!association) return nullptr;
    if (!(association->policy & kPolicyIsAtomic)) return association->value;
  }
  return autorelease(get_retained(*slot, bits));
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
  for (const Association &each : slot->table.slots()) {
    if (each.is_vacant()) continue;
    records.push_back({reinterpret_cast<const void *>(each.key), each.value, each.policy});
  }
  return records;
}

}  // namespace graft
