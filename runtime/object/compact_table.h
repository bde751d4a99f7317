// A table that is one pointer while empty and one small allocation for an entry or two, which is
// all that most objects have of weak references or associations.
//
// The entries lie side by side, and a few are searched in turn. A longer table has an index, which
// is brought up to date only by a search: so adding, and visiting every entry, never hash.
#pragma once

#include <cstring>
#include <span>

#include "runtime/object/position_index.h"
#include "runtime/platform/cells.h"

namespace graft {

// An Entry has a word-sized `key`. The table is a handle: copying shares it, and clear() frees it.
// Its rare paths keep the caller's registers, so that the usual ones need not save any.
template <typename Entry>
class CompactTable {
 public:
  bool is_allocated() const { return header_ != nullptr; }

  std::span<Entry> entries() const {
    if (!header_) return {};
    return {first(), header_->count};
  }

  // Whether find() would make no call.
  bool is_short() const { return !header_ || !is_long(); }

  [[gnu::always_inline]] Entry *find(uintptr_t key) const {
    if (!header_) [[unlikely]]
      return nullptr;
    if (is_long()) [[unlikely]]
      return search_index(key);
    Entry *entry = first();
#pragma clang loop unroll(disable)
    for (uint32_t left = header_->count; left > 0; --left, ++entry) {
      if (entry->key == key) [[likely]]
        return entry;
    }
    return nullptr;
  }

  // If the key is present, the table may keep both entries or just one.
  [[gnu::always_inline]] void insert(const Entry &entry) {
    if (!header_) {
      header_ = new (allocate_cell(cell_size_for(bytes_for(1)))) Header{0, 1};
    } else if (header_->count == header_->capacity) [[unlikely]] {
      grow();
    }
    first()[header_->count++] = entry;
  }

  // `entry` is what find() has just returned.
  [[gnu::always_inline]] void erase(Entry *entry) {
    if (is_long()) [[unlikely]]
      return erase_with_index(entry);
    fill_with_last(*entry);
  }

  [[gnu::always_inline]] void clear() {
    if (!header_) return;
    if (is_long()) [[unlikely]]
      return clear_with_index();
    const CellSize size = cell_size_for(bytes_for(header_->capacity));
    free_cell(std::exchange(header_, nullptr), size);
  }

 private:
  static constexpr size_t kLongestScan = 15;

  // The entries follow, and then a long table's index.
  struct Header {
    uint32_t count;
    uint32_t capacity;
  };

  static constexpr size_t bytes_for(size_t capacity) {
    return sizeof(Header) + capacity * sizeof(Entry);
  }

  bool is_long() const { return header_->capacity > kLongestScan; }
  Entry *first() const { return reinterpret_cast<Entry *>(header_ + 1); }
  PositionIndex &index() const {
    return *reinterpret_cast<PositionIndex *>(first() + header_->capacity);
  }

  void fill_with_last(Entry &hole) const {
    const Entry &last = first()[--header_->count];
    if (&hole != &last) hole = last;
  }

  [[gnu::noinline, clang::preserve_most]] Entry *search_index(uintptr_t key) const {
    for (size_t next = index().size(); next < header_->count; next = index().size()) {
      if (!index().add(first()[next].key, next)) fill_with_last(first()[next]);
    }
    const std::optional<uint32_t> position = index().find(key);
    return position ? first() + *position : nullptr;
  }

  [[gnu::noinline, clang::preserve_most]] void erase_with_index(Entry *entry) {
    if (header_->count == 1) return clear_with_index();
    index().move(entries().back().key, entry - first());
    index().remove(entry->key);
    fill_with_last(*entry);
  }

  [[gnu::noinline, clang::preserve_most]] void clear_with_index() {
    index().clear();
    deallocate(std::exchange(header_, nullptr));
  }

  [[gnu::noinline, clang::preserve_most]] void grow() {
    const PositionIndex kept = is_long() ? index() : PositionIndex();
    const uint32_t capacity = 2 * header_->capacity + 1;
    const size_t index_bytes = capacity > kLongestScan ? sizeof kept : 0;
    header_ = static_cast<Header *>(
        reallocate(header_, round_up(bytes_for(capacity) + index_bytes, kCellUnit)));
    header_->capacity = capacity;
    if (is_long()) new (&index()) PositionIndex(kept);
  }

  Header *header_ = nullptr;
};

}  // namespace graft
