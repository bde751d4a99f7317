#include "runtime/model/method_cache.h"

#include <objc/message.h>

#include <algorithm>

#include "runtime/platform/memory.h"
#include "runtime/platform/processor.h"

namespace graft {
namespace {

// A send with a null selector matches this, and is forwarded like any unknown message.
constinit objc_method unused_slot{nullptr, nullptr, _objc_msgForward};

}  // namespace

struct EmptyCache {
  MethodCache header;
  std::atomic<Method> slot;
};

}  // namespace graft

extern "C" {
OBJC_VISIBLE constinit graft::EmptyCache _objc_empty_cache{{}, &graft::unused_slot};
}

// Code for old deployment targets fills a class's flags word with this address, so it must be zero.
asm(".globl _objc_empty_vtable\n.type _objc_empty_vtable, %object\n.set _objc_empty_vtable, 0");

namespace graft {
namespace {

void mark_all_unused(MethodCache &cache) {
  for (size_t offset = 0; offset <= cache.byte_mask; offset += MethodCache::kSlotSize) {
    cache.slot_at(offset).store(&unused_slot, std::memory_order_relaxed);
  }
  cache.count = 0;
}

void insert(MethodCache &cache, Method method) {
  auto offset = reinterpret_cast<uintptr_t>(method->name);
  while (cache.slot_at(offset).load(std::memory_order_relaxed) != &unused_slot) {
    offset += MethodCache::kSlotSize;
  }
  cache.slot_at(offset).store(method, std::memory_order_release);
  ++cache.count;
}

constexpr size_t kFirstTableCapacity = 8;

// A table may fill further while each method is in the first slot that a send tries. The first
// table is too small to be worth a collision.
bool must_grow_for(MethodCache &cache, Method method) {
  const auto home = reinterpret_cast<uintptr_t>(method->name);
  const bool collides = cache.slot_at(home).load(std::memory_order_relaxed) != &unused_slot;
  if (!collides) return cache.count >= cache.capacity() * 7 / 8;
  return cache.capacity() <= kFirstTableCapacity || cache.count >= cache.capacity() / 2;
}

// A large table's slots start a cache line, so that they take one line fewer. The allocator's own
// rounding pays for that.
void *allocate_table(size_t slot_bytes) {
  const size_t size = sizeof(MethodCache) + slot_bytes;
  if (uses_malloc || slot_bytes < 8 * kCacheLineSize) return allocate(size);
  return or_out_of_memory(mi_malloc_aligned_at(size, kCacheLineSize, sizeof(MethodCache)), size);
}

MethodCache *grown(MethodCache &old) {
  // The smallest tables grow faster, to retire fewer.
  const size_t capacity =
      old.capacity() == 1 ? kFirstTableCapacity : std::max<size_t>(32, 2 * old.capacity());
  const size_t slot_bytes = capacity * MethodCache::kSlotSize;
  auto *cache = new (allocate_table(slot_bytes))
      MethodCache{static_cast<uint32_t>(slot_bytes - MethodCache::kSlotSize), 0, &old};
  mark_all_unused(*cache);
  for (size_t offset = 0; offset <= old.byte_mask; offset += MethodCache::kSlotSize) {
    Method method = old.slot_at(offset).load(std::memory_order_relaxed);
    if (method != &unused_slot) insert(*cache, method);
  }
  return cache;
}

}  // namespace

MethodCache *empty_cache() { return &_objc_empty_cache.header; }

void add_to_cache(Class cls, Method method) {
  if (find_cached(cls, method->name)) return;
  MethodCache *cache = cls->cache.load(std::memory_order_relaxed);
  if (must_grow_for(*cache, method)) {
    cache = grown(*cache);
    cls->cache.store(cache, std::memory_order_release);
    cls->cache_mask.store(cache->byte_mask, std::memory_order_release);
  }
  insert(*cache, method);
}

void clear_cache(Class cls) {
  MethodCache *cache = cls->cache.load(std::memory_order_relaxed);
  if (cache->count > 0) mark_all_unused(*cache);
}

void free_cache(Class cls) {
  MethodCache *cache = cls->cache.exchange(empty_cache(), std::memory_order_relaxed);
  while (cache->outgrown) deallocate(std::exchange(cache, cache->outgrown));
}

}  // namespace graft
