// Objects by key, in order of last use and within limits of count and cost. It is not thread-safe.
#pragma once

#include <list>

#include "foundation/collections/hash_table.h"
#include "foundation/support/ref.h"

namespace graft {

class LruCache {
 public:
  struct Entry {
    Ref<> key;
    Ref<> object;
    HashTable::Hash hash;
    size_t cost;
  };
  // Edits move what they drop to such a list, so that the caller can release it outside its lock.
  using Entries = std::list<Entry>;

  // Zero means no limit. Call trim() after changing one.
  size_t count_limit = 0;
  size_t cost_limit = 0;

  const Entries &entries() const { return entries_; }
  Ref<> get(id key);
  void set(id key, id object, size_t cost, Entries &dropped);
  void remove(id key, Entries &dropped);
  void clear(Entries &dropped);
  void trim(Entries &dropped);

 private:
  // The table's keys are the list's iterators.
  size_t find(id key, HashTable::Hash hash) const;
  void drop(size_t index, Entries &dropped);

  Entries entries_;  // The least recently used comes first.
  HashTable table_{false};
  size_t total_cost_ = 0;
};

}  // namespace graft
