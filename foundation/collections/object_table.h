// Hash tables that retain their keys and tell them apart with -isEqual:.
#pragma once

#include <span>

#include "foundation/collections/equality.h"
#include "foundation/collections/hash_table.h"
#include "foundation/support/ref.h"

namespace graft {

// Objects are released only after the table is back in order. Nil is never found and never stored.
class ObjectTable : public HashTable {
 public:
  // What goes with each key.
  enum class Payload : uint8_t { kNone, kObject, kNumber };

  explicit ObjectTable(Payload payload) : HashTable(payload != Payload::kNone), payload_(payload) {}
  // NOLINTNEXTLINE(bugprone-exception-escape): an element's dealloc may throw.
  ~ObjectTable() noexcept(false) {
    while (size() != 0) clear();
  }

  [[gnu::always_inline]] static Hash hash_key(id key) { return spread(hash_of(key)); }

  [[gnu::always_inline]] size_t index_of(id key, Hash hash) const {
    size_t index = first_candidate(hash);
    if (index == kAbsent || plainly_equal(key, keys()[index])) [[likely]]
      return index;
    return compare_candidates(key, hash);
  }
  size_t index_of(id key) const;

  id member(id key) const {
    size_t index = index_of(key);
    return index == kAbsent ? nullptr : keys()[index];
  }

  // The index of the equal key, which is added with a zero payload if it was absent.
  size_t add(id key);
  void remove(id key);
  // The same for each of many keys, none of them nil.
  void add_all(std::span<const id> keys);
  void remove_all(std::span<const id> keys);
  void remove_at(size_t index);
  void clear();
  // Fills an empty table.
  void copy_from(const ObjectTable &source);

 private:
  size_t add(Ref<> &key, Hash hash);
  template <typename Use>
  void for_each_hashed(std::span<const id> keys, Use use);
  size_t compare_candidates(id key, Hash hash) const;

  Payload payload_;
};

class MemberTable : public ObjectTable {
 public:
  MemberTable() : ObjectTable(Payload::kNone) {}
};

class NumberedTable : public ObjectTable {
 public:
  NumberedTable() : ObjectTable(Payload::kNumber) {}

  size_t number(size_t index) const { return reinterpret_cast<size_t>(values()[index]); }
  void set_number(size_t index, size_t number) { values()[index] = reinterpret_cast<id>(number); }
};

class EntryTable : public ObjectTable {
 public:
  enum class IfPresent : bool { kKeep, kReplace };

  EntryTable() : ObjectTable(Payload::kObject) {}

  id get(id key) const;

  // Copies a key that is new.
  void set(id key, id value, IfPresent if_present);
  // Takes over both references.
  void adopt_entry(Ref<> key, Ref<> value, IfPresent if_present);

 private:
  void update(size_t index, Ref<> value, IfPresent if_present);
};

}  // namespace graft
