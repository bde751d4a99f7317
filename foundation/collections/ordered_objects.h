// Distinct objects in an order, with constant-time look-up by index or by value.
#pragma once

#include "foundation/collections/object_deque.h"
#include "foundation/collections/object_table.h"

namespace graft {

// Each member's entry in the table holds a hint of its position. Edits at the ends keep the hints
// exact, as do those near the ends of a long order. Others let them drift, and a look-up then
// searches outwards from the hint; enough drift renumbers them all. Reading writes nothing, so
// threads may share a set that is not being edited. Indexes are not checked.
class OrderedObjects {
 public:
  static constexpr size_t kAbsent = HashTable::kAbsent;

  size_t size() const { return order_.size(); }
  id *keys() const { return order_.begin(); }
  unsigned long *mutations() { return order_.mutations(); }
  size_t index_of(id object) const;

  void reserve(size_t count);
  // These leave out an object that is equal to some other member.
  void insert(size_t index, id object);
  void insert(size_t index, const ObjectDeque &objects);
  void replace(size_t index, id object);

  void exchange(size_t first, size_t second);
  void remove(id object);
  void remove_at(size_t index);
  // The indexes must ascend.
  void remove(const size_t *indexes, size_t count);
  void clear();

 private:
  size_t index_of_entry(size_t entry) const;
  void remove_entry(size_t entry, size_t index);
  bool add_member(id object, size_t index);
  void note_shift(size_t before, size_t after, ptrdiff_t change);
  void renumber(size_t from, size_t to);

  ObjectDeque order_;
  NumberedTable members_;
  size_t origin_ = 0;  // The hint of index 0. Hints wrap around.
  size_t drift_ = 0;   // How wrong a hint can be.
};

}  // namespace graft
