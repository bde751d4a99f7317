// Pools, weak references, and the rest of what ARC calls. See also lifetime_api.cpp.
#include "runtime/language/blocks.h"
#include "runtime/object/autorelease_pool.h"
#include "runtime/object/weak_generation.h"
#include "runtime/object/weak_references.h"

using namespace graft;

[[gnu::flatten]] id objc_retainBlock(id block) { return static_cast<id>(copy_block(block)); }

void graft_retainAll(const id *objects, size_t count) {
  for (id object : std::span(objects, count)) retain(object);
}

void graft_releaseAll(const id *objects, size_t count) {
  for (id object : std::span(objects, count)) release(object);
}

uint64_t graft_generationOfWeakReferences() { return WeakGeneration::watch(); }

void *objc_autoreleasePoolPush() { return push_pool(); }

void objc_autoreleasePoolPop(void *pool) { pop_pool(pool); }

[[gnu::flatten]] id objc_initWeak(id *location, id object) {
  return init_weak(location, object, IfDying::kAbort);
}

id objc_initWeakOrNil(id *location, id object) {
  return init_weak(location, object, IfDying::kStoreNil);
}

[[gnu::flatten]] id objc_storeWeak(id *location, id object) {
  return store_weak(location, object, IfDying::kAbort);
}

id objc_storeWeakOrNil(id *location, id object) {
  return store_weak(location, object, IfDying::kStoreNil);
}

id objc_loadWeak(id *location) { return autorelease(load_weak_retained(location)); }

void objc_copyWeak(id *to, id *from) { copy_weak(to, from); }

void objc_moveWeak(id *to, id *from) { move_weak(to, from); }

[[gnu::flatten]] void objc_destroyWeak(id *location) { destroy_weak(location); }
