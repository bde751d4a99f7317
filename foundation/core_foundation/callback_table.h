// Storage for the collections whose items are held and compared by a caller's C functions.
#pragma once

#include <CoreFoundation/CFCallBacks.h>

#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

namespace graft {

class ItemCallbacks {
 public:
  ItemCallbacks() = default;
  explicit ItemCallbacks(const CFSetCallBacks *given) {
    if (given) functions_ = *given;
  }
  explicit ItemCallbacks(const CFArrayCallBacks *given) {
    if (given) functions_ = {0, given->retain, given->release, nullptr, given->equal, nullptr};
  }

  const void *retain(const void *item) const {
    return functions_.retain ? functions_.retain(nullptr, item) : item;
  }
  void release(const void *item) const {
    if (functions_.release) functions_.release(nullptr, item);
  }

  // A hash table's two function objects.
  size_t operator()(const void *item) const {
    return functions_.hash ? functions_.hash(item) : reinterpret_cast<size_t>(item);
  }
  bool operator()(const void *first, const void *second) const {
    return first == second || (functions_.equal && functions_.equal(first, second));
  }

 private:
  CFSetCallBacks functions_ = {};
};

// Items are released only once they are out of the table, so a dealloc may use it.
class CallbackTable {
 public:
  using Entry = std::pair<const void *, const void *>;

  CallbackTable(ItemCallbacks keys, ItemCallbacks values)
      : entries_(0, keys, keys), keys_(keys), values_(values) {}
  CallbackTable(const CallbackTable &) = delete;
  ~CallbackTable() { clear(); }

  size_t size() const { return entries_.size(); }
  std::vector<Entry> entries() const { return {entries_.begin(), entries_.end()}; }

  std::optional<Entry> find(const void *key) const {
    auto found = entries_.find(key);
    return found == entries_.end() ? std::nullopt : std::optional<Entry>(*found);
  }

  // An equal key that is there already stays.
  void set(const void *key, const void *value) {
    value = values_.retain(value);
    auto found = entries_.find(key);
    if (found != entries_.end()) return values_.release(std::exchange(found->second, value));
    entries_.emplace(keys_.retain(key), value);
  }

  void remove(const void *key) {
    if (auto removed = entries_.extract(key)) release({removed.key(), removed.mapped()});
  }

  void clear() {
    std::vector<Entry> removed = entries();
    entries_.clear();
    for (const Entry &entry : removed) release(entry);
  }

 private:
  void release(const Entry &entry) const {
    keys_.release(entry.first);
    values_.release(entry.second);
  }

  std::unordered_map<const void *, const void *, ItemCallbacks, ItemCallbacks> entries_;
  ItemCallbacks keys_;
  ItemCallbacks values_;
};

}  // namespace graft
