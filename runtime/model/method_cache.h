// A class's method cache: the hash table that objc_msgSend probes.
//
// A slot is one pointer, to a Method. The slot for a selector is picked by the low bits of its
// address, and a collision takes the next one. Unused slots point at a method with a null name, and
// some are always unused, so every probe ends.
//
// Any thread reads, with no lock and no announcement. Writers hold class_lock and publish with
// release stores. A slot changes in one store, so a reader sees the old method or the new, and at
// worst misses and takes the lock. Three things follow:
//
// - Swizzling needs no invalidation: the IMP is read from the method on every send.
// - Invalidating is done in place, by marking slots unused. It makes no garbage.
// - Only growth retires a table. A reader may still be in it, so it lives until the class is
//   disposed of. The retired tables of a class together are smaller than its current one.
//
// The class keeps a copy of the table's mask, which saves the x86-64 messenger a dependent load. It
// is stored after the table and loaded before it, so at worst it is too small, and the send misses.
#pragma once

#include "runtime/abi/metadata.h"

namespace graft {

struct MethodCache {
  std::atomic<Method> &slot_at(uintptr_t byte_offset) {
    return reinterpret_cast<std::atomic<Method> *>(this + 1)[(byte_offset & byte_mask) / kSlotSize];
  }
  size_t capacity() const { return byte_mask / kSlotSize + 1; }

  static constexpr size_t kSlotSize = sizeof(Method);

  // The offset of the last slot.
  uint32_t byte_mask;
  uint32_t count;
  MethodCache *outgrown;
};

static_assert(offsetof(MethodCache, byte_mask) == CACHE_BYTE_MASK);
static_assert(sizeof(MethodCache) == CACHE_SLOTS);

// The messengers' probe, in C++.
inline Method find_cached(Class cls, SEL name) {
  MethodCache *cache = cls->cache.load(std::memory_order_acquire);
  for (auto offset = reinterpret_cast<uintptr_t>(name);; offset += MethodCache::kSlotSize) {
    Method method = cache->slot_at(offset).load(std::memory_order_acquire);
    if (method->name == name) [[likely]]
      return name ? method : nullptr;
    if (!method->name) return nullptr;
  }
}

// The table that every class starts with. It has one unused slot.
MethodCache *empty_cache();

// The caller holds class_lock.
void add_to_cache(Class cls, Method method);
void clear_cache(Class cls);
void free_cache(Class cls);

}  // namespace graft
