// Remembers what a name led to, by the address of the caller's string, which is usually a literal.
// A hit costs one comparison of the text, with no hashing and no lock.
//
// Any thread reads or overwrites an entry, with acquire and release. An entry is only a guess until
// its name has been compared. Values must be permanent, so there is nothing to reclaim.
#pragma once

#include <array>
#include <atomic>
#include <cstring>

#include "runtime/model/classes.h"

namespace graft {

template <typename Value>
class RecentNames {
 public:
  Value find(const char *name) {
    Value guess = entry_for(name).load(std::memory_order_acquire);
    return guess && std::strcmp(name_of(guess), name) == 0 ? guess : nullptr;
  }

  void remember(const char *name, Value value) {
    entry_for(name).store(value, std::memory_order_release);
  }

 private:
  std::atomic<Value> &entry_for(const char *name) {
    return entries_[reinterpret_cast<uintptr_t>(name) / 2 % entries_.size()];
  }

  std::array<std::atomic<Value>, 512> entries_{};
};

}  // namespace graft
