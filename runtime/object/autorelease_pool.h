// Autorelease pools, and the handshake that keeps most return values out of them.
//
// All of a thread's pools are one stack of objects, with a marker where each pool begins.
//
// A method's result is parked instead, with the address that the method returns to. If the caller
// claims it from just after that address, the reference passes straight across. Otherwise it joins
// the pool before the pool is next used.
#pragma once

#include <Block.h>

#include "runtime/dispatch/send.h"
#include "runtime/object/reference_count.h"

namespace graft {

struct PoolStack {
  id *bottom;
  id *top;
  id *limit;
  id parked;
  uintptr_t parked_return_address;
  uint32_t pools_pushed;
};

extern constinit thread_local PoolStack pool_stack SHARED_WITH_LOCAL_COPY(pool_stack);

void start_autorelease_pools();

// These first move a parked result to the pool, and make room. They are out of line so that the
// usual paths save no registers.
id push_after_preparing(id object) SHARED_WITH_LOCAL_COPY(push_after_preparing);
id park_after_preparing(id object, const void *return_address)
    SHARED_WITH_LOCAL_COPY(park_after_preparing);

// False if a result is still parked, because moving it to the pool takes a message or more room.
inline bool unpark() {
  id parked = pool_stack.parked;
  if (!parked) [[likely]]
    return true;
  const Isa isa = load_isa(parked);
  if (pool_stack.top == pool_stack.limit || !has(isa.cls(), kCountingShortcut)) [[unlikely]]
    return false;
  if (isa.count() != 0) *pool_stack.top++ = parked;
  pool_stack.parked = nullptr;
  return true;
}

inline id push_to_pool(id object) {
  if (!unpark() || pool_stack.top == pool_stack.limit) [[unlikely]]
    return push_after_preparing(object);
  return *pool_stack.top++ = object;
}

void *push_pool();
void pop_pool(void *pool);

inline id root_autorelease(id object) {
  if (is_in_memory(object) && !load_isa(object).is_deallocating()) push_to_pool(object);
  return object;
}

id send_autorelease(id object) SHARED_WITH_LOCAL_COPY(send_autorelease);

inline id autorelease(id object) {
  if (!is_in_memory(object)) return object;
  const Isa isa = load_isa(object);
  if (!has(isa.cls(), kCountingShortcut)) [[unlikely]]
    return send_autorelease(object);
  // An uncounted object and a dying one both have a count of zero.
  return isa.count() == 0 ? object : push_to_pool(object);
}

inline id park_live_result(id object, const void *return_address) {
  if (!unpark() || !pool_stack.bottom) [[unlikely]]
    return park_after_preparing(object, return_address);
  pool_stack.parked = object;
  pool_stack.parked_return_address = reinterpret_cast<uintptr_t>(return_address);
  return object;
}

inline id park_result(id object, const void *return_address) {
  if (!is_in_memory(object)) [[unlikely]]
    return object;
  // A dying object, or a block on the stack, could be gone by the time that it was moved to the
  // pool.
  if (const Isa isa = load_isa(object); isa.count() == 0) [[unlikely]] {
    if (isa.is_packed() || isa.cls() == static_cast<void *>(_NSConcreteStackBlock)) return object;
  }
  return park_live_result(object, return_address);
}

// Whether the caller now owns the reference that was parked.
inline bool claim_result(id object, const void *return_address) {
  // Room for the moves that unoptimized code puts between the two calls.
  constexpr uintptr_t kLongestClaim = 32;
  const uintptr_t distance =
      reinterpret_cast<uintptr_t>(return_address) - pool_stack.parked_return_address;
  if (pool_stack.parked != object || distance > kLongestClaim) return false;
  pool_stack.parked = nullptr;
  return true;
}

}  // namespace graft
