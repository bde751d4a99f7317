// Storage and erasure for HashTable.
#include "foundation/collections/hash_table.h"

#include <string.h>

#include <bit>
#include <utility>

#include "foundation/support/allocator.h"
#include "foundation/support/raise.h"

namespace graft {
namespace {

constexpr size_t kFirstTableCapacity = 4;
constexpr size_t kMaxEntriesWithoutSlots = 8;

size_t slot_count(size_t capacity) {
  return capacity <= kMaxEntriesWithoutSlots ? 0 : std::bit_ceil(capacity * 2);
}

}  // namespace

HashTable::~HashTable() {
  if (owns_storage_) graft_free(keys_);
}

size_t HashTable::storage_size(size_t capacity, bool has_values) {
  if (capacity > kMaxEntries) {
    raise_invalid_argument("*** A hashed collection holds at most %zu entries", kMaxEntries);
  }
  return capacity * sizeof(id) * (has_values ? 2 : 1) +
         (capacity + slot_count(capacity)) * sizeof(uint32_t);
}

void HashTable::use_storage(void *memory, size_t capacity) {
  keys_ = static_cast<id *>(memory);
  hashes_ = reinterpret_cast<uint32_t *>(keys_ + capacity * (has_values_ ? 2 : 1));
  capacity_ = capacity;
  if (size_t count = slot_count(capacity)) {
    mask_ = count - 1;
    memset(slots(), 0, count * sizeof(uint32_t));
  }
}

void HashTable::copy_entries(const HashTable &source) {
  size_ = source.size_;
  if (size_ == 0) return;
  memcpy(keys_, source.keys_, size_ * sizeof(id));
  if (has_values_) memcpy(values(), source.values(), size_ * sizeof(id));
  memcpy(hashes_, source.hashes_, size_ * sizeof(uint32_t));
  if (mask_ == 0) return;
  if (mask_ == source.mask_) {
    memcpy(slots(), source.slots(), (mask_ + size_t{1}) * sizeof(uint32_t));
  } else {
    for (uint32_t index = 0, count = size_; index < count; ++index) link(index);
  }
}

void HashTable::reserve(size_t capacity) {
  if (capacity <= capacity_) return;
  HashTable larger(has_values_);
  larger.use_storage(allocate_buffer(storage_size(capacity, has_values_)), capacity);
  larger.owns_storage_ = true;
  larger.copy_entries(*this);
  swap(larger);
}

void HashTable::grow() {
  reserve(size_ == 0 ? kFirstTableCapacity : std::bit_floor(size_t{size_}) * 2);
}

uint32_t HashTable::slot_of(uint32_t index) const {
  uint32_t probe = hashes_[index];
  while ((slots()[probe & mask_] & mask_) != index + 1) ++probe;
  return probe & mask_;
}

// Shifts later slots of the run back, so that searches need no tombstones.
void HashTable::unlink(uint32_t index) {
  uint32_t hole = slot_of(index);
  for (uint32_t next = (hole + 1) & mask_; slots()[next] != 0; next = (next + 1) & mask_) {
    uint32_t home = hashes_[(slots()[next] & mask_) - 1];
    if (((next - home) & mask_) < ((next - hole) & mask_)) continue;
    slots()[hole] = slots()[next];
    hole = next;
  }
  slots()[hole] = 0;
}

void HashTable::erase(size_t index) {
  uint32_t last = --size_;
  if (mask_ != 0) {
    // The entries at the end are the next to move, whichever are erased.
    constexpr uint32_t kErasuresAhead = 4;
    if (last >= kErasuresAhead) prefetch(Hash{hashes_[last - kErasuresAhead]});
    unlink(index);
    if (index != last) slots()[slot_of(last)] -= last - index;
  }
  keys_[index] = keys_[last];
  if (has_values_) values()[index] = values()[last];
  hashes_[index] = hashes_[last];
  ++mutations_;
}

void HashTable::swap(HashTable &other) noexcept {
  std::swap(keys_, other.keys_);
  std::swap(hashes_, other.hashes_);
  std::swap(size_, other.size_);
  std::swap(capacity_, other.capacity_);
  std::swap(mask_, other.mask_);
  std::swap(owns_storage_, other.owns_storage_);
  ++mutations_;
  ++other.mutations_;
}

void HashTable::raise_unstable() {
  raise_generic("*** A collection is mutated by -isEqual: every time it is searched.");
}

}  // namespace graft
