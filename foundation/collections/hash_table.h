// The hash table under dictionaries, sets and map tables. It neither owns nor compares its entries.
#pragma once

#include <objc/objc.h>
#include <stddef.h>
#include <stdint.h>

namespace graft {

// A library's table will not do here: comparing two keys runs the user's code, which may edit the
// table, and for…in wants the keys side by side.
//
// Entries are dense columns of keys, values and hashes, in the order added until one is erased. A
// small table is searched through its hashes. A larger one also has linearly probed slots, at most
// half full, which hold an entry's index plus one in their low bits and the rest of its hash above.
class HashTable {
 public:
  static constexpr size_t kAbsent = SIZE_MAX;
  static constexpr size_t kMaxEntries = size_t{1} << 30;

  // A -hash whose bits have been spread.
  enum class Hash : uint32_t {};
  static Hash spread(size_t hash) {
    __uint128_t product = static_cast<__uint128_t>(hash) * 0x9e3779b97f4a7c15;
    return static_cast<Hash>((product >> 32) ^ (product >> 64));
  }

  explicit HashTable(bool has_values) : has_values_(has_values) {}
  HashTable(HashTable &&other) noexcept : has_values_(other.has_values_) { swap(other); }
  ~HashTable();

  size_t size() const { return size_; }
  size_t capacity() const { return capacity_; }
  id *keys() const { return keys_; }
  id *values() const { return keys_ + capacity_; }
  // Changes with every edit.
  unsigned long *mutations() { return &mutations_; }

  // The index of the entry whose key `matches`, or kAbsent. Starts again if `matches` edits the
  // table.
  template <typename Matches>
  size_t find(Hash hash, Matches matches) const {
    for (int attempt = 0; attempt < kMaxSearchAttempts; ++attempt) {
      size_t index = search(static_cast<uint32_t>(hash), matches);
      if (index != kInterrupted) [[likely]]
        return index;
    }
    raise_unstable();
  }

  // The first entry that find() would try, or kAbsent.
  [[gnu::always_inline]] size_t first_candidate(Hash hash) const {
    auto anything = [](id) { return true; };
    return search(static_cast<uint32_t>(hash), anything);
  }

  // Starts to load the slot at which a search for this hash begins.
  void prefetch(Hash hash) const {
    __builtin_prefetch(slots() + (static_cast<uint32_t>(hash) & mask_));
  }

  [[gnu::always_inline]] void append(Hash hash, id key, id value) {
    if (size_ == capacity_) [[unlikely]]
      grow();
    uint32_t index = size_++;
    keys_[index] = key;
    if (has_values_) values()[index] = value;
    hashes_[index] = static_cast<uint32_t>(hash);
    if (mask_ != 0) link(index);
    ++mutations_;
  }

  // Moves the last entry into the erased one's place.
  void erase(size_t index);
  void reserve(size_t capacity);
  void swap(HashTable &other) noexcept;

  // An empty table can keep its first `capacity` entries in memory of its owner's.
  static size_t storage_size(size_t capacity, bool has_values);
  void use_storage(void *memory, size_t capacity);

  // Fills an empty table that has room for them.
  void copy_entries(const HashTable &source);

 private:
  static constexpr size_t kInterrupted = kAbsent - 1;
  static constexpr int kMaxSearchAttempts = 16;

  uint32_t *slots() const { return hashes_ + capacity_; }

  template <typename Matches>
  [[gnu::always_inline]] size_t search(uint32_t hash, Matches &matches) const {
    const unsigned long before = mutations_;
    for (uint32_t probe = mask_ != 0 ? hash : 0;; ++probe) {
      uint32_t index = probe;
      if (mask_ != 0) {
        uint32_t slot = slots()[probe & mask_];
        if (slot == 0) return kAbsent;
        if ((slot ^ hash) > mask_) continue;
        index = (slot & mask_) - 1;
      } else {
        if (index == size_) return kAbsent;
        if (hashes_[index] != hash) continue;
      }
      bool matched = matches(keys_[index]);
      if (mutations_ != before) [[unlikely]]
        return kInterrupted;
      if (matched) return index;
    }
  }

  void link(uint32_t index) {
    uint32_t hash = hashes_[index];
    uint32_t probe = hash;
    while (slots()[probe & mask_] != 0) ++probe;
    slots()[probe & mask_] = (hash & ~mask_) | (index + 1);
  }

  uint32_t slot_of(uint32_t index) const;
  void unlink(uint32_t index);
  void grow();
  [[noreturn]] static void raise_unstable();

  id *keys_ = nullptr;
  uint32_t *hashes_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;
  uint32_t mask_ = 0;  // Zero when there are no slots.
  bool has_values_;
  bool owns_storage_ = false;
  unsigned long mutations_ = 0;
};

}  // namespace graft
