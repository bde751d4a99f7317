// The table behind NSMapTable and NSHashTable, which is a map table whose values are all null.
#pragma once

#import <Foundation/NSEnumerator.h>

#include <atomic>

#include "foundation/collections/hash_table.h"
#include "foundation/pointer_collections/item_policy.h"
#include "foundation/support/allocator.h"

namespace graft {

// An entry whose weak key or value has gone is dead. Readers pass over it, and it is cleared away
// when the table next fills. Cells are destroyed only after the table is back in order.
class PointerTable {
 public:
  static constexpr size_t kAbsent = HashTable::kAbsent;
  enum class IfPresent : uint8_t { kKeep, kReplaceValue, kReplaceKey };

  struct Entry {
    LoadedItem key;
    LoadedItem value;
  };

  PointerTable() = default;
  // NOLINTNEXTLINE(bugprone-exception-escape): an item's dealloc may throw.
  ~PointerTable() noexcept(false) {
    while (cells_.size() != 0) clear();
  }

  void configure(const ItemPolicy &keys, const ItemPolicy &values, size_t capacity);
  const ItemPolicy &key_policy() const { return keys_; }
  const ItemPolicy &value_policy() const { return values_; }

  size_t count() const;
  // The index of the living entry with this key, or kAbsent.
  size_t find(const void *key) const;
  // Null for kAbsent.
  void *lend_key(size_t index) const;
  void *lend_value(size_t index) const;
  // Reads the first living entry from `position`, which moves past it.
  bool lend_next(size_t &position, void *&key, void *&value) const;
  Buffer<Entry> entries() const;
  NSUInteger enumerate_keys(NSFastEnumerationState *state, id *buffer);
  // Whether the same keys have equal values.
  bool has_same_entries(const PointerTable &other) const;
  NSString *describe(id owner, bool with_values) const;

  // Returns whether the key was new.
  bool set(const void *key, const void *value, IfPresent if_present);
  void add_all(const PointerTable &source);
  void remove(const void *key);
  void clear();

 private:
  struct Cells {
    id key;
    id value;
  };

  size_t find_entry(const void *key, HashTable::Hash hash) const;
  bool is_dead(size_t index) const;
  bool is_gone(size_t index) const;
  void recount_if_dead(size_t index);
  bool is_living(const void *key, const void *value) const;
  Cells take(size_t index);
  void destroy(Cells cells) const;
  void make_room();

  HashTable cells_{true};
  ItemPolicy keys_;
  ItemPolicy values_;
  // How many entries were dead at a generation of weak references, which is in the high bits. It is
  // one word because threads may read a table at once. Zero stands for no count.
  mutable std::atomic<uint64_t> last_count_ = 0;
};

}  // namespace graft
