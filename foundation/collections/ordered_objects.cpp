// Editing of OrderedObjects, and the upkeep of its position hints.
#include "foundation/collections/ordered_objects.h"

#include <algorithm>

#include "foundation/support/allocator.h"
#include "foundation/support/raise.h"

namespace graft {
namespace {

// An edit's indexes mean nothing once -hash or -isEqual: has made another edit.
class UnchangedOrder {
 public:
  explicit UnchangedOrder(ObjectDeque &order) : order_(order), before_(*order.mutations()) {}
  void check() const {
    if (*order_.mutations() == before_) return;
    raise_generic("*** An ordered set was mutated by -hash or -isEqual: while being edited.");
  }

 private:
  ObjectDeque &order_;
  unsigned long before_;
};

size_t identical_entry(const HashTable &table, id member, HashTable::Hash hash) {
  size_t entry = table.find(hash, [=](id stored) { return stored == member; });
  if (entry != HashTable::kAbsent) return entry;
  // The member's hash has changed since it was added.
  return std::find(table.keys(), table.keys() + table.size(), member) - table.keys();
}

}  // namespace

size_t OrderedObjects::index_of(id object) const {
  size_t entry = members_.index_of(object);
  return entry == kAbsent ? kAbsent : index_of_entry(entry);
}

size_t OrderedObjects::index_of_entry(size_t entry) const {
  id member = members_.keys()[entry];
  auto last = static_cast<ptrdiff_t>(size()) - 1;
  size_t guess = std::clamp<ptrdiff_t>(members_.number(entry) - origin_, 0, last);
  for (size_t distance = 0; distance < size(); ++distance) {
    if (distance <= guess && order_[guess - distance] == member) return guess - distance;
    if (guess + distance < size() && order_[guess + distance] == member) return guess + distance;
  }
  return kAbsent;
}

void OrderedObjects::reserve(size_t count) {
  order_.reserve(count);
  members_.reserve(count);
}

bool OrderedObjects::add_member(id object, size_t index) {
  Ref<> owned(object);
  UnchangedOrder unchanged(order_);
  HashTable::Hash hash = members_.hash_key(object);
  if (members_.index_of(object, hash) != kAbsent) return false;
  unchanged.check();
  members_.append(hash, owned.detach(), reinterpret_cast<id>(origin_ + index));
  order_.insert(index, object);
  return true;
}

void OrderedObjects::insert(size_t index, id object) {
  size_t after = size() - index;
  if (!add_member(object, index) || after == 0) return;
  if (index != 0) return note_shift(index + 1, after, 1);
  members_.set_number(members_.size() - 1, --origin_);
}

void OrderedObjects::insert(size_t index, const ObjectDeque &objects) {
  size_t old_size = size();
  size_t added = 0;
  for (id object : objects) added += add_member(object, size());
  if (added == 0 || index >= old_size || size() != old_size + added) return;
  std::rotate(keys() + index, keys() + old_size, keys() + size());
  renumber(index, size());
}

void OrderedObjects::replace(size_t index, id object) {
  Ref<> kept_alive(object);
  UnchangedOrder unchanged(order_);
  HashTable::Hash old_hash = members_.hash_key(Ref<>(order_[index]).get());
  HashTable::Hash hash = members_.hash_key(object);
  size_t equal = members_.index_of(object, hash);
  unchanged.check();
  if (equal != kAbsent && members_.keys()[equal] != order_[index]) return;

  members_.remove_at(identical_entry(members_, order_[index], old_hash));
  members_.append(hash, objc_retain(object), reinterpret_cast<id>(origin_ + index));
  objc_release(order_.replace(index, object));
}

void OrderedObjects::exchange(size_t first, size_t second) {
  order_.exchange(first, second);
  renumber(first, first + 1);
  renumber(second, second + 1);
}

void OrderedObjects::remove_entry(size_t entry, size_t index) {
  Ref<> removed = adopt(order_.take(index));
  members_.remove_at(entry);
  note_shift(index, size() - index, -1);
  objc_release(removed.detach());
}

void OrderedObjects::remove(id object) {
  size_t entry = members_.index_of(object);
  if (entry != kAbsent) remove_entry(entry, index_of_entry(entry));
}

void OrderedObjects::remove_at(size_t index) {
  UnchangedOrder unchanged(order_);
  HashTable::Hash hash = members_.hash_key(Ref<>(order_[index]).get());
  unchanged.check();
  remove_entry(identical_entry(members_, order_[index], hash), index);
}

void OrderedObjects::remove(const size_t *indexes, size_t count) {
  if (count == 0) return;
  UnchangedOrder unchanged(order_);
  Buffer<HashTable::Hash> hashes(count);
  for (size_t i = 0; i < count; ++i) {
    hashes[i] = members_.hash_key(Ref<>(order_[indexes[i]]).get());
    unchanged.check();
  }
  size_t after = size() - count - indexes[0];
  ObjectDeque removed = order_.take_at(indexes, count);
  for (size_t i = 0; i < count; ++i) {
    members_.remove_at(identical_entry(members_, removed[i], hashes[i]));
  }
  note_shift(indexes[count - 1] + 1 - count, after, -static_cast<ptrdiff_t>(count));
}

void OrderedObjects::clear() {
  ObjectDeque removed(std::move(order_));
  members_.clear();
  origin_ = drift_ = 0;
}

// An edit changed the size by `change`. It has involved only the first `before` members, and has
// moved only the last `after`.
void OrderedObjects::note_shift(size_t before, size_t after, ptrdiff_t change) {
  // Searching a short order costs less than the hashing that keeps its hints exact.
  constexpr size_t kShortOrder = 32;
  const size_t near_end = size() <= kShortOrder ? 0 : 8;
  if (after <= std::min(before, near_end)) return renumber(size() - after, size());
  if (before <= near_end) {
    origin_ -= change;
    return renumber(0, before);
  }
  drift_ += std::max(change, -change);
  // A limit near the square root of the size balances searching against renumbering.
  constexpr size_t kDriftScale = 8;
  if (drift_ / kDriftScale * (drift_ / kDriftScale) < size()) return;
  drift_ = 0;
  renumber(0, size());
}

void OrderedObjects::renumber(size_t from, size_t to) {
  for (size_t index = from; index < to && index < size(); ++index) {
    Ref<> member(order_[index]);
    size_t entry = members_.find(members_.hash_key(member.get()),
                                 [&](id stored) { return stored == member.get(); });
    if (entry != kAbsent) members_.set_number(entry, origin_ + index);
  }
}

}  // namespace graft
