// Storage for the collections whose items are held and compared by a caller's C functions.
#pragma once

#include <CoreFoundation/CFCallBacks.h>

#include <optional>
#include <utility>
#include <vector>

#include "foundation/collections/hash_table.h"

namespace graft {

class ItemCallbacks {
 public:
  ItemCallbacks() = default;
  explicit ItemCallbacks(const CFSetCallBacks *given) {
    if (given) functions_ = *given;
  }
  explicit ItemCallbacks(const CFArrayCallBacks *given) {
    if (given) functions_ = {0, given->retain, given->release, nullptr, given->equal, nullptr};
  }

  bool holds_objects() const { return functions_.retain == kCFTypeArrayCallBacks.retain; }

  const void *retain(const void *item) const {
    return functions_.retain ? functions_.retain(nullptr, item) : item;
  }
  void release(const void *item) const {
    if (functions_.release) functions_.release(nullptr, item);
  }

  size_t hash(const void *item) const {
    return functions_.hash ? functions_.hash(item) : reinterpret_cast<size_t>(item);
  }
  bool are_equal(const void *first, const void *second) const {
    return first == second || (functions_.equal && functions_.equal(first, second));
  }

 private:
  CFSetCallBacks functions_ = {};
};

// Items are released only once they are out of the table, so a dealloc may use it.
class CallbackTable {
 public:
  using Entry = std::pair<const void *, const void *>;

  ItemCallbacks key_callbacks;
  ItemCallbacks value_callbacks;

  CallbackTable() = default;
  CallbackTable(const CallbackTable &) = delete;
  ~CallbackTable() { clear(); }

  size_t size() const { return table_.size(); }
  id *keys() const { return table_.keys(); }
  unsigned long *mutations() { return table_.mutations(); }

  std::vector<Entry> entries() const {
    std::vector<Entry> all(size());
    for (size_t index = 0; index < size(); ++index) all[index] = entry_at(index);
    return all;
  }

  std::optional<Entry> find(const void *key) const {
    size_t index = index_of(key, hash_of(key));
    return index == HashTable::kAbsent ? std::nullopt : std::optional(entry_at(index));
  }

  // An equal key that is there already stays.
  void set(const void *key, const void *value) {
    HashTable::Hash hash = hash_of(key);
    value = value_callbacks.retain(value);
    size_t index = index_of(key, hash);
    if (index == HashTable::kAbsent)
      return table_.append(hash, (id)key_callbacks.retain(key), (id)value);
    value_callbacks.release(std::exchange(table_.values()[index], (id)value));
  }

  void remove(const void *key) {
    size_t index = index_of(key, hash_of(key));
    if (index != HashTable::kAbsent) remove_at(index);
  }

  void clear() {
    while (size() != 0) remove_at(size() - 1);
  }

  // Fills an empty table.
  void copy_from(const CallbackTable &source) {
    key_callbacks = source.key_callbacks;
    value_callbacks = source.value_callbacks;
    for (auto [key, value] : source.entries()) set(key, value);
  }

 private:
  HashTable::Hash hash_of(const void *key) const {
    return HashTable::spread(key_callbacks.hash(key));
  }
  size_t index_of(const void *key, HashTable::Hash hash) const {
    return table_.find(hash, [&](id stored) { return key_callbacks.are_equal(key, stored); });
  }
  Entry entry_at(size_t index) const { return {keys()[index], table_.values()[index]}; }

  void remove_at(size_t index) {
    auto [key, value] = entry_at(index);
    table_.erase(index);
    key_callbacks.release(key);
    value_callbacks.release(value);
  }

  HashTable table_{true};
};

}  // namespace graft
