// Remembers what a name led to, by the address of the caller's string, with no hashing and no lock.
// A string literal cannot change, so its address is enough. Any other text is compared.
//
// Any thread reads or writes an entry, with acquire and release. A literal's entry is written once,
// its value first. A guess is overwritten freely. Values must be permanent, so there is nothing to
// reclaim.
#pragma once

#include <array>
#include <atomic>
#include <cstring>

#include "runtime/loader/images.h"

namespace graft {

// `search` finds a name's value, and remember()s it if it is permanent.
template <typename Value, Value (*search)(const char *name)>
class RecentNames {
 public:
  [[gnu::always_inline]] Value find(const char *name) {
    if (!name) [[unlikely]]
      return nullptr;
    const Entry &entry = entry_for(name);
    if (entry.literal.load(std::memory_order_acquire) != name) [[unlikely]]
      return find_by_text(name);
    return entry.literal_value.load(std::memory_order_relaxed);
  }

  void remember(const char *name, Value value) {
    Entry &entry = entry_for(name);
    entry.guess.store(value, std::memory_order_release);
    Value none = nullptr;
    if (entry.literal_value.load(std::memory_order_relaxed) == none && is_constant(name) &&
        entry.literal_value.compare_exchange_strong(none, value, std::memory_order_relaxed)) {
      entry.literal.store(name, std::memory_order_release);
    }
  }

 private:
  struct Entry {
    std::atomic<const char *> literal;
    std::atomic<Value> literal_value;
    std::atomic<Value> guess;
  };

  [[gnu::noinline]] Value find_by_text(const char *name) {
    Value guess = entry_for(name).guess.load(std::memory_order_acquire);
    return guess && std::strcmp(name_of(guess), name) == 0 ? guess : search(name);
  }

  Entry &entry_for(const char *name) {
    return entries_[reinterpret_cast<uintptr_t>(name) / 2 % entries_.size()];
  }

  std::array<Entry, 512> entries_{};
};

}  // namespace graft
