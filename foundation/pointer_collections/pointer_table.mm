// Look-up, editing and the clearing of dead entries in PointerTable.
#include "foundation/pointer_collections/pointer_table.h"

#import <Foundation/NSString.h>

#include "foundation/collections/cluster.h"

namespace graft {
namespace {

// A cell that is not in the table yet, or is no longer.
class LooseCell {
 public:
  LooseCell(const ItemPolicy &policy, const void *item)
      : policy_(policy), cell_(policy.make_cell(item)) {}
  // NOLINTNEXTLINE(bugprone-exception-escape): an item's dealloc may throw.
  ~LooseCell() noexcept(false) { policy_.destroy_cell(cell_); }

  void swap(id &cell) { std::swap(cell_, cell); }
  id detach() { return std::exchange(cell_, nil); }

 private:
  const ItemPolicy &policy_;
  id cell_;
};

}  // namespace

void PointerTable::configure(const ItemPolicy &keys, const ItemPolicy &values, size_t capacity) {
  keys_ = keys;
  values_ = values;
  cells_.reserve(bounded_capacity(capacity));
}

bool PointerTable::is_dead(size_t index) const {
  return keys_.is_dead(cells_.keys()[index]) || values_.is_dead(cells_.values()[index]);
}

bool PointerTable::is_living(const void *key, const void *value) const {
  return (key || !keys_.is_weak) && (value || !values_.is_weak);
}

// Loading, unlike is_dead(), also leaves out an object that is in its dealloc.
bool PointerTable::is_gone(size_t index) const {
  auto loads_nil = [](const ItemPolicy &policy, id cell) {
    return policy.is_weak && !policy.load(cell).pointer;
  };
  // The release after a load can run a dealloc that edits the table.
  return loads_nil(keys_, cells_.keys()[index]) || index >= cells_.size() ||
         loads_nil(values_, cells_.values()[index]);
}

size_t PointerTable::count() const {
  if (!keys_.is_weak && !values_.is_weak) return cells_.size();
  constexpr uint64_t kDeadLimit = 1U << 24U;
  const uint64_t generation = graft_generationOfWeakReferences() * kDeadLimit;
  const uint64_t known_dead = last_count_.load(std::memory_order_relaxed) - generation;
  if (known_dead < kDeadLimit) return cells_.size() - known_dead;

  size_t living = 0;
  size_t dead = 0;
  for (size_t index = 0; index < cells_.size(); ++index) {
    if (is_dead(index)) {
      ++dead;
    } else if (!is_gone(index)) {
      ++living;
    }
  }
  if (living + dead == cells_.size() && dead < kDeadLimit) {
    last_count_.store(generation + dead, std::memory_order_relaxed);
  }
  return living;
}

// Call this before an entry is changed or removed, and after one is changed or added.
void PointerTable::recount_if_dead(size_t index) {
  if (is_dead(index)) last_count_.store(0, std::memory_order_relaxed);
}

size_t PointerTable::find_entry(const void *key, HashTable::Hash hash) const {
  return cells_.find(hash, [&](id cell) {
    if (!keys_.is_weak && cell == key) return true;
    LoadedItem stored = keys_.load(cell);
    return stored.pointer && keys_.items_equal(key, stored.pointer);
  });
}

size_t PointerTable::find(const void *key) const {
  size_t index = find_entry(key, HashTable::spread(keys_.hash_item(key)));
  return index == kAbsent || values_.is_dead(cells_.values()[index]) ? kAbsent : index;
}

void *PointerTable::lend_key(size_t index) const {
  return index < cells_.size() ? keys_.lend(cells_.keys()[index]) : nullptr;
}

void *PointerTable::lend_value(size_t index) const {
  return index < cells_.size() ? values_.lend(cells_.values()[index]) : nullptr;
}

bool PointerTable::lend_next(size_t &position, void *&key, void *&value) const {
  while (position < cells_.size()) {
    key = lend_key(position);
    value = lend_value(position++);
    if (is_living(key, value)) return true;
  }
  key = value = nullptr;
  return false;
}

Buffer<PointerTable::Entry> PointerTable::entries() const {
  Buffer<Entry> living;
  for (size_t index = 0; index < cells_.size(); ++index) {
    Entry entry{keys_.load(cells_.keys()[index]), values_.load(cells_.values()[index])};
    if (is_living(entry.key.pointer, entry.value.pointer)) living.push_back(std::move(entry));
  }
  return living;
}

NSUInteger PointerTable::enumerate_keys(NSFastEnumerationState *state, id *buffer) {
  state->mutationsPtr = cells_.mutations();
  state->itemsPtr = buffer;
  void *key;
  void *value;
  if (!lend_next(state->state, key, value)) return 0;
  buffer[0] = static_cast<id>(key);
  return 1;
}

bool PointerTable::has_same_entries(const PointerTable &other) const {
  Buffer<Entry> mine = entries();
  if (mine.size() != other.count()) return false;
  if (keys_.holds_objects != other.keys_.holds_objects ||
      values_.holds_objects != other.values_.holds_objects) {
    return mine.empty();
  }
  for (const Entry &entry : mine) {
    size_t index = other.find(entry.key.pointer);
    if (index == kAbsent || !values_.items_equal(entry.value.pointer, other.lend_value(index))) {
      return false;
    }
  }
  return true;
}

NSString *PointerTable::describe(id owner, bool with_values) const {
  NSMutableString *text = [NSMutableString stringWithFormat:@"%@ {\n", [owner class]];
  size_t number = 0;
  for (const Entry &entry : entries()) {
    [text appendFormat:@"[%zu] %@", number++, keys_.describe_item(entry.key.pointer)];
    if (with_values) [text appendFormat:@" -> %@", values_.describe_item(entry.value.pointer)];
    [text appendString:@"\n"];
  }
  [text appendString:@"}\n"];
  return text;
}

bool PointerTable::set(const void *key, const void *value, IfPresent if_present) {
  HashTable::Hash hash = HashTable::spread(keys_.hash_item(key));
  LooseCell value_cell(values_, value);
  make_room();
  size_t index = find_entry(key, hash);
  if (index != kAbsent && if_present != IfPresent::kReplaceKey) {
    recount_if_dead(index);
    bool was_dead = values_.is_dead(cells_.values()[index]);
    if (was_dead || if_present == IfPresent::kReplaceValue) value_cell.swap(cells_.values()[index]);
    recount_if_dead(index);
    return was_dead;
  }
  if (index != kAbsent && cells_.keys()[index] == key) return false;

  unsigned long before = *cells_.mutations();
  LooseCell key_cell(keys_, key);
  if (*cells_.mutations() != before) index = find_entry(key, hash);  // Copying ran the user's code.
  if (index == kAbsent) {
    cells_.append(hash, key_cell.detach(), value_cell.detach());
    recount_if_dead(cells_.size() - 1);
    return true;
  }
  recount_if_dead(index);
  key_cell.swap(cells_.keys()[index]);
  value_cell.swap(cells_.values()[index]);
  recount_if_dead(index);
  return false;
}

void PointerTable::add_all(const PointerTable &source) {
  for (const Entry &entry : source.entries()) {
    set(entry.key.pointer, entry.value.pointer, IfPresent::kKeep);
  }
}

PointerTable::Cells PointerTable::take(size_t index) {
  recount_if_dead(index);
  Cells cells{cells_.keys()[index], cells_.values()[index]};
  cells_.erase(index);
  return cells;
}

void PointerTable::destroy(Cells cells) const {
  keys_.destroy_cell(cells.key);
  values_.destroy_cell(cells.value);
}

void PointerTable::remove(const void *key) {
  size_t index = find_entry(key, HashTable::spread(keys_.hash_item(key)));
  if (index != kAbsent) destroy(take(index));
}

void PointerTable::clear() {
  last_count_.store(0, std::memory_order_relaxed);
  HashTable old(std::move(cells_));
  for (size_t i = 0; i < old.size(); ++i) destroy({old.keys()[i], old.values()[i]});
}

// Leaves the table at most half full, so that sweeps cost a constant amount for each insertion.
void PointerTable::make_room() {
  if (cells_.size() < cells_.capacity() || (!keys_.is_weak && !values_.is_weak)) return;
  Buffer<Cells> dead;
  for (size_t index = 0; index < cells_.size();) {
    if (is_dead(index)) {
      dead.push_back(take(index));
    } else {
      ++index;
    }
  }
  if (cells_.size() > cells_.capacity() / 2) cells_.reserve(cells_.capacity() * 2);
  for (Cells cells : dead) destroy(cells);
}

}  // namespace graft
