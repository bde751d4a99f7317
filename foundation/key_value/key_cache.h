// Remembers what a search found for a class and a key.
//
// Each thread has its own table, so there is no lock and nothing to reclaim. An entry retains its
// key, which makes comparing addresses safe, and is stale once the class's generation has changed.
// A table that reaches its limit starts again, so churn of keys or classes cannot grow it.
#pragma once

#include <objc/graft.h>

#include <bit>

#include "foundation/key_value/key.h"
#include "foundation/support/allocator.h"
#include "foundation/support/per_thread.h"
#include "foundation/support/receiver.h"

namespace graft {

// Result has `static Result search(Class, NSString *)`, which may run user code or raise.
template <typename Result>
class KeyCache {
 public:
  // The reference is good until the next look-up, so copy what must outlast a call to user code.
  // The key is not nil.
  static const Result &look_up(Class cls, NSString *key) {
    const Result *result = find(cls, key);
    return result ? *result : find_equal_key_or_search(cls, key);
  }

  // Null unless this very string has a current entry.
  [[gnu::always_inline]] static const Result *find(Class cls, NSString *key) {
    KeyCache *cache = PerThread<KeyCache>::peek();
    if (!cache) [[unlikely]]
      return nullptr;
    const Entry &entry = cache->slot_for(cls, key);
    bool is_current = entry.cls == cls && entry.generation == graft_generationOfClass(cls);
    return is_current ? &entry.result : nullptr;
  }

 private:
  static constexpr size_t kFirstSlotCount = 32;
  static constexpr size_t kMaxSlotCount = 32768;

  struct Entry {
    Class cls = Nil;
    Ref<NSString *> key;
    uint32_t generation = 0;
    Result result;
  };

  [[gnu::noinline]] static const Result &find_equal_key_or_search(Class cls, NSString *key) {
    Ref<NSString *> canonical = canonical_key(key);
    if (const Result *result = find(cls, canonical.get())) return *result;
    uint32_t generation = graft_generationOfClass(cls);
    Result result = Result::search(cls, canonical.get());
    return PerThread<KeyCache>::get().add({cls, canonical, generation, std::move(result)});
  }

  // The slot that holds the pair, or the empty one where it belongs.
  [[gnu::always_inline]] Entry &slot_for(Class cls, NSString *key) {
    uint64_t pair = reinterpret_cast<uint64_t>(key) + (reinterpret_cast<uint64_t>(cls) << 9);
    for (size_t index = std::byteswap(pair * 0x9e3779b97f4a7c15);; index++) {
      Entry &entry = slots_[index & mask_];
      if ((entry.cls == cls && entry.key.get() == key) || !entry.cls) [[likely]]
        return entry;
    }
  }

  const Result &add(Entry added) {
    if (count_ * 2 > mask_) make_room();
    Entry &entry = slot_for(added.cls, added.key.get());
    if (!entry.cls) count_++;
    entry = std::move(added);
    return entry.result;
  }

  void make_room() {
    bool can_grow = slots_.size() < kMaxSlotCount;
    auto old = std::exchange(slots_, Buffer<Entry>(can_grow ? slots_.size() * 2 : kFirstSlotCount));
    mask_ = slots_.size() - 1;
    if (!can_grow) {
      count_ = 0;
      return;
    }
    for (Entry &entry : old) {
      if (entry.cls) slot_for(entry.cls, entry.key.get()) = std::move(entry);
    }
  }

  Buffer<Entry> slots_ = Buffer<Entry>(kFirstSlotCount);
  size_t mask_ = kFirstSlotCount - 1;
  size_t count_ = 0;
};

}  // namespace graft
