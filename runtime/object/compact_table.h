// A hash table that is one pointer while empty and one small allocation for an entry or two, which
// is all that most objects have of weak references or associations.
#pragma once

#include <span>

#include "runtime/platform/cells.h"
#include "runtime/platform/memory.h"

namespace graft {

// An Entry has a word-sized `key`, and is_vacant(), which holds when it is all zero. The table is
// a handle: copying shares it, and clear() frees it.
template <typename Entry>
class CompactTable {
 public:
  bool is_allocated() const { return header_ != nullptr; }

  // Vacant ones too.
  std::span<Entry> slots() const {
    if (!header_) return {};
    return {reinterpret_cast<Entry *>(header_ + 1), size_t{header_->mask} + 1};
  }

  [[gnu::always_inline]] Entry *find(uintptr_t key) const {
    if (!header_) return nullptr;
    if (!has_one_slot()) [[unlikely]]
      return probe(key);
    return first().key == key && !first().is_vacant() ? &first() : nullptr;
  }

  // The key must not be present.
  [[gnu::always_inline]] void insert(const Entry &entry) {
    if (!header_) {
      header_ = new (allocate_cell(kSmallestCell)) Header{0, 0};
    } else if (header_->count != 0) {
      if (header_->count == fullest_count()) [[unlikely]]
        grow();
      return place(entry);
    }
    header_->count = 1;
    (has_one_slot() ? first() : at(home(entry.key))) = entry;
  }

  [[gnu::always_inline]] void erase(Entry *entry) {
    *entry = {};
    if (--header_->count > 0 || header_->mask >= kLargestFilled) tidy_after_erasing(entry);
  }

  [[gnu::always_inline]] void clear() {
    if (!header_) return;
    const CellSize size = has_one_slot() ? kSmallestCell : kNoCellSize;
    free_cell(std::exchange(header_, nullptr), size);
  }

 private:
  static constexpr size_t kLargestFilled = 4;

  struct Header {
    uint32_t count;
    uint32_t mask;
  };

  static constexpr CellSize kSmallestCell = cell_size_for(sizeof(Header) + sizeof(Entry));

  static size_t home(uintptr_t key) { return key * 0x9e3779b97f4a7c15 >> 32U; }
  Entry &at(size_t index) const {
    return reinterpret_cast<Entry *>(header_ + 1)[index & header_->mask];
  }

  Entry &first() const { return *reinterpret_cast<Entry *>(header_ + 1); }
  bool has_one_slot() const { return header_->mask == 0; }

  size_t fullest_count() const {
    const size_t capacity = size_t{header_->mask} + 1;
    return capacity <= kLargestFilled ? capacity : capacity / 4 * 3;
  }

  [[gnu::always_inline]] Entry *probe(uintptr_t key) const {
    for (size_t index = home(key), tried = 0; tried <= header_->mask; ++tried) {
      Entry &entry = at(index + tried);
      if (entry.is_vacant()) break;
      if (entry.key == key) return &entry;
    }
    return nullptr;
  }

  [[gnu::always_inline]] void place(const Entry &entry) {
    size_t index = home(entry.key);
    while (!at(index).is_vacant()) ++index;
    at(index) = entry;
    ++header_->count;
  }

  // Later entries move back into the hole, unless that would put them before their home.
  [[gnu::noinline, clang::preserve_most]] void tidy_after_erasing(Entry *entry) {
    if (header_->count == 0) return clear();
    size_t hole = entry - slots().data();
    for (size_t index = hole + 1; !at(index).is_vacant(); ++index) {
      const size_t from_home = (index - home(at(index).key)) & header_->mask;
      if (from_home < ((index - hole) & header_->mask)) continue;
      at(hole) = std::exchange(at(index), {});
      hole = index;
    }
  }

  [[gnu::noinline, clang::preserve_most]] void grow() {
    CompactTable old = *this;
    const size_t capacity = 2 * old.slots().size();
    header_ = new (allocate_zeroed(sizeof(Header) + capacity * sizeof(Entry)))
        Header{0, static_cast<uint32_t>(capacity - 1)};
    for (const Entry &entry : old.slots()) {
      if (!entry.is_vacant()) place(entry);
    }
    old.clear();
  }

  Header *header_ = nullptr;
};

}  // namespace graft
