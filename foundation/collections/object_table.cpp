// Editing of ObjectTable and EntryTable.
#include "foundation/collections/object_table.h"

namespace graft {

[[gnu::noinline]] size_t ObjectTable::compare_candidates(id key, Hash hash) const {
  return find(hash, [key](id stored) { return objects_equal(key, stored); });
}

size_t ObjectTable::index_of(id key) const { return key ? index_of(key, hash_key(key)) : kAbsent; }

[[gnu::always_inline]] inline size_t ObjectTable::add(Ref<> &key, Hash hash) {
  size_t index = index_of(key.get(), hash);
  if (index != kAbsent) return index;
  append(hash, key.get(), nullptr);
  (void)key.detach();
  return size() - 1;
}

size_t ObjectTable::add(id key) {
  Ref<> owned(key);
  return add(owned, hash_key(key));
}

// Hashes the keys in batches, so that in a large table their cache misses overlap.
template <typename Use>
void ObjectTable::for_each_hashed(std::span<const id> keys, Use use) {
  Hash hashes[32];
  for (size_t count; !keys.empty(); keys = keys.subspan(count)) {
    count = std::min(keys.size(), std::size(hashes));
    for (size_t i = 0; i < count; ++i) prefetch(hashes[i] = hash_key(keys[i]));
    for (size_t i = 0; i < count; ++i) use(keys[i], hashes[i]);
  }
}

void ObjectTable::add_all(std::span<const id> keys) {
  for_each_hashed(keys, [this](id key, Hash hash) {
    Ref<> owned(key);
    add(owned, hash);
  });
}

void ObjectTable::remove_all(std::span<const id> keys) {
  for_each_hashed(keys, [this](id key, Hash hash) {
    if (size_t index = index_of(key, hash); index != kAbsent) remove_at(index);
  });
}

void ObjectTable::remove(id key) {
  size_t index = index_of(key);
  if (index != kAbsent) remove_at(index);
}

void ObjectTable::remove_at(size_t index) {
  Ref<> key = adopt(keys()[index]);
  id value = payload_ == Payload::kObject ? values()[index] : nullptr;
  erase(index);
  objc_release(value);
  objc_release(key.detach());
}

void ObjectTable::clear() {
  bool owns_values = payload_ == Payload::kObject;
  HashTable old(std::move(static_cast<HashTable &>(*this)));
  graft_releaseAll(old.keys(), old.size());
  if (owns_values) graft_releaseAll(old.values(), old.size());
}

void ObjectTable::copy_from(const ObjectTable &source) {
  reserve(source.size());
  copy_entries(source);
  graft_retainAll(keys(), size());
  if (payload_ == Payload::kObject) graft_retainAll(values(), size());
}

id EntryTable::get(id key) const {
  size_t index = key ? index_of(key, hash_key(key)) : kAbsent;
  return index == kAbsent ? nullptr : values()[index];
}

void EntryTable::set(id key, id value, IfPresent if_present) {
  Ref<> owned(value);
  Hash hash = hash_key(key);
  size_t index = index_of(key, hash);
  if (index != kAbsent) return update(index, std::move(owned), if_present);

  unsigned long before = *mutations();
  Ref<> copy = adopt(copy_of(key));
  // A true copy may hash differently, and making it may have changed the table.
  if (copy.get() != key || *mutations() != before) [[unlikely]]
    return adopt_entry(std::move(copy), std::move(owned), if_present);
  append(hash, key, value);
  (void)copy.detach();
  (void)owned.detach();
}

void EntryTable::adopt_entry(Ref<> key, Ref<> value, IfPresent if_present) {
  Hash hash = hash_key(key.get());
  size_t index = index_of(key.get(), hash);
  if (index != kAbsent) return update(index, std::move(value), if_present);
  append(hash, key.detach(), value.detach());
}

void EntryTable::update(size_t index, Ref<> value, IfPresent if_present) {
  if (if_present == IfPresent::kKeep) return;
  ++*mutations();
  objc_release(std::exchange(values()[index], value.detach()));
}

}  // namespace graft
