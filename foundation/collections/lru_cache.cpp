// Look-up and eviction in LruCache.
#include "foundation/collections/lru_cache.h"

#include <bit>

#include "foundation/collections/object_table.h"

namespace graft {
namespace {

LruCache::Entries::iterator cache_entry(id handle) {
  return std::bit_cast<LruCache::Entries::iterator>(handle);
}

}  // namespace

size_t LruCache::find(id key, HashTable::Hash hash) const {
  return table_.find(hash,
                     [=](id handle) { return objects_equal(key, cache_entry(handle)->key.get()); });
}

Ref<> LruCache::get(id key) {
  size_t index = find(key, ObjectTable::hash_key(key));
  if (index == HashTable::kAbsent) return {};
  auto entry = cache_entry(table_.keys()[index]);
  entries_.splice(entries_.end(), entries_, entry);
  return entry->object;
}

void LruCache::set(id key, id object, size_t cost, Entries &dropped) {
  HashTable::Hash hash = ObjectTable::hash_key(key);
  drop(find(key, hash), dropped);
  auto entry = entries_.insert(entries_.end(), {Ref<>(key), Ref<>(object), hash, cost});
  table_.append(hash, std::bit_cast<id>(entry), nullptr);
  total_cost_ += cost;
  trim(dropped);
}

void LruCache::remove(id key, Entries &dropped) {
  drop(find(key, ObjectTable::hash_key(key)), dropped);
}

void LruCache::clear(Entries &dropped) {
  HashTable(false).swap(table_);
  dropped.splice(dropped.end(), entries_);
  total_cost_ = 0;
}

void LruCache::trim(Entries &dropped) {
  while ((count_limit != 0 && entries_.size() > count_limit) ||
         (cost_limit != 0 && total_cost_ > cost_limit)) {
    auto oldest = entries_.begin();
    drop(table_.find(oldest->hash, [=](id handle) { return cache_entry(handle) == oldest; }),
         dropped);
  }
}

void LruCache::drop(size_t index, Entries &dropped) {
  if (index == HashTable::kAbsent) return;
  auto entry = cache_entry(table_.keys()[index]);
  table_.erase(index);
  total_cost_ -= entry->cost;
  dropped.splice(dropped.end(), entries_, entry);
}

}  // namespace graft
