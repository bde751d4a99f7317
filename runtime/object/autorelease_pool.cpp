#include "runtime/object/autorelease_pool.h"

#include <pthread.h>

#include <algorithm>

#include "runtime/platform/diagnostics.h"
#include "runtime/platform/memory.h"

namespace graft {

constinit thread_local PoolStack pool_stack{};

namespace {

constexpr size_t kFirstCapacity = 512;
// A larger stack shrinks again when it is nearly empty.
constexpr size_t kLargestKeptCapacity = size_t{1} << 16U;

// A pool's marker is also its handle. It looks like a tagged pointer, so releasing it does nothing,
// and it holds its own position and a serial number, so a stale handle is recognized.
constexpr unsigned kPositionBits = 40;
constexpr uintptr_t kMarkerBit = uintptr_t{1} << 63U;

constinit pthread_key_t pool_key;

size_t pool_depth() { return pool_stack.top - pool_stack.bottom; }
size_t pool_capacity() { return pool_stack.limit - pool_stack.bottom; }

void resize_pool_stack(size_t capacity) {
  if (!pool_stack.bottom) pthread_setspecific(pool_key, &pool_stack);
  const size_t depth = pool_depth();
  pool_stack.bottom = static_cast<id *>(reallocate(pool_stack.bottom, capacity * sizeof(id)));
  pool_stack.top = pool_stack.bottom + depth;
  pool_stack.limit = pool_stack.bottom + capacity;
}

[[gnu::noinline]] void prepare_pool_stack() {
  while (pool_stack.parked) autorelease(std::exchange(pool_stack.parked, nullptr));
  if (pool_stack.top == pool_stack.limit) [[unlikely]] {
    resize_pool_stack(std::max(kFirstCapacity, 2 * pool_capacity()));
  }
}

// A release can autorelease more objects, and so move the stack.
void release_down_to(size_t depth) {
  for (;;) {
    if (pool_stack.parked) [[unlikely]]
      prepare_pool_stack();
    if (pool_stack.top <= pool_stack.bottom + depth) return;
    // Cleared, so that a leak checker does not take it for a reference.
    release(std::exchange(*--pool_stack.top, nullptr));
  }
}

// If a later destructor autoreleases something, it sets the key again and this runs again.
void drain_at_thread_exit(void * /*stack*/) {
  release_down_to(0);
  deallocate(pool_stack.bottom);
  pool_stack = {};
}

}  // namespace

void start_autorelease_pools() {
  if (pthread_key_create(&pool_key, drain_at_thread_exit) != 0)
    fatal("out of thread-specific keys");
}

id send_autorelease(id object) { return send(object, Known::kAutorelease); }

[[gnu::noinline]] id push_after_preparing(id object) {
  prepare_pool_stack();
  return *pool_stack.top++ = object;
}

[[gnu::noinline]] id park_after_preparing(id object, const void *return_address) {
  prepare_pool_stack();
  pool_stack.parked_return_address = reinterpret_cast<uintptr_t>(return_address);
  return pool_stack.parked = object;
}

void *push_pool() {
  if (!unpark() || pool_stack.top == pool_stack.limit) [[unlikely]]
    prepare_pool_stack();
  const uintptr_t serial = ++pool_stack.pools_pushed;
  id marker = reinterpret_cast<id>(kMarkerBit | serial << kPositionBits | pool_depth());
  return *pool_stack.top++ = marker;
}

void pop_pool(void *pool) {
  const size_t position = reinterpret_cast<uintptr_t>(pool) % (uintptr_t{1} << kPositionBits);
  if (position >= pool_depth() || pool_stack.bottom[position] != pool) [[unlikely]] {
    inform(
        "Invalid or prematurely-freed autorelease pool %p. Set a breakpoint on abort to debug. "
        "It was already popped, or an outer pool was, or it belongs to another thread.",
        pool);
    fatal("Invalid autorelease pools are a fatal error");
  }
  if (position + 1 == pool_depth() && !pool_stack.parked) {
    --pool_stack.top;
  } else {
    release_down_to(position);
  }
  if (pool_capacity() > kLargestKeptCapacity && pool_depth() < kLargestKeptCapacity / 2)
      [[unlikely]] {
    resize_pool_stack(kLargestKeptCapacity);
  }
}

}  // namespace graft
