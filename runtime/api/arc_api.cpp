// The calls that ARC makes.
#include "runtime/language/blocks.h"
#include "runtime/object/autorelease_pool.h"
#include "runtime/object/weak_references.h"

using namespace graft;

id objc_retain(id object) { return retain(object); }

void objc_release(id object) { release(object); }

id objc_autorelease(id object) { return autorelease(object); }

id objc_retainAutorelease(id object) { return autorelease(retain(object)); }

id objc_retainBlock(id block) { return static_cast<id>(copy_block(block)); }

void objc_storeStrong(id *location, id object) { store_strong(location, object); }

void graft_retainAll(const id *objects, size_t count) {
  for (id object : std::span(objects, count)) retain(object);
}

void graft_releaseAll(const id *objects, size_t count) {
  for (id object : std::span(objects, count)) release(object);
}

id objc_autoreleaseReturnValue(id object) {
  return park_result(object, __builtin_return_address(0));
}

id objc_retainAutoreleaseReturnValue(id object) {
  return park_result(retain(object), __builtin_return_address(0));
}

id objc_retainAutoreleasedReturnValue(id object) {
  return claim_result(object, __builtin_return_address(0)) ? object : retain(object);
}

id objc_claimAutoreleasedReturnValue(id object) {
  return claim_result(object, __builtin_return_address(0)) ? object : retain(object);
}

id objc_unsafeClaimAutoreleasedReturnValue(id object) {
  if (claim_result(object, __builtin_return_address(0))) release(object);
  return object;
}

void *objc_autoreleasePoolPush() { return push_pool(); }

void objc_autoreleasePoolPop(void *pool) { pop_pool(pool); }

id objc_initWeak(id *location, id object) { return init_weak(location, object, IfDying::kAbort); }

id objc_initWeakOrNil(id *location, id object) {
  return init_weak(location, object, IfDying::kStoreNil);
}

id objc_storeWeak(id *location, id object) { return store_weak(location, object, IfDying::kAbort); }

id objc_storeWeakOrNil(id *location, id object) {
  return store_weak(location, object, IfDying::kStoreNil);
}

id objc_loadWeakRetained(id *location) { return load_weak_retained(location); }

id objc_loadWeak(id *location) { return autorelease(load_weak_retained(location)); }

void objc_copyWeak(id *to, id *from) { copy_weak(to, from); }

void objc_moveWeak(id *to, id *from) { move_weak(to, from); }

void objc_destroyWeak(id *location) { destroy_weak(location); }
