// The calls that ARC makes most. Every image has a copy of this file (platform/local_copy.h), and
// they are weak because an image can be given the start object twice.
#include "runtime/object/autorelease_pool.h"
#include "runtime/object/instances.h"
#include "runtime/object/weak_references.h"

using namespace graft;

namespace {
// The loader makes this unique, as it does the compiler's. A copy's Known selectors would not be.
[[gnu::used, gnu::section("objc_selrefs")]] const char *volatile init_name = "init";
}  // namespace

[[gnu::weak]] id objc_alloc(Class cls) { return alloc(cls, Known::kAlloc); }

[[gnu::weak]] id objc_allocWithZone(Class cls) { return alloc(cls, Known::kAllocWithZone); }

[[gnu::weak]] id objc_alloc_init(Class cls) {
  id object = alloc_in_spare_cell(cls);
  if (!object) [[unlikely]]
    return alloc_init_slowly(cls);
  return has(cls, shortcut(Known::kInit)) ? object
                                          : call(objc_msgSend, object, as_selector(init_name));
}

[[gnu::weak]] id objc_retain(id object) { return retain(object); }

[[gnu::weak]] void objc_release(id object) { release(object); }

[[gnu::weak]] id objc_autorelease(id object) { return autorelease(object); }

[[gnu::weak]] id objc_retainAutorelease(id object) { return autorelease(retain(object)); }

[[gnu::weak]] void objc_storeStrong(id *location, id object) { store_strong(location, object); }

[[gnu::weak]] id objc_autoreleaseReturnValue(id object) {
  return park_result(object, __builtin_return_address(0));
}

[[gnu::weak]] id objc_retainAutoreleaseReturnValue(id object) {
  return park_result(retain(object), __builtin_return_address(0));
}

[[gnu::weak]] id objc_retainAutoreleasedReturnValue(id object) {
  return claim_result(object, __builtin_return_address(0)) ? object : retain(object);
}

[[gnu::weak]] id objc_claimAutoreleasedReturnValue(id object) {
  return claim_result(object, __builtin_return_address(0)) ? object : retain(object);
}

[[gnu::weak]] id objc_unsafeClaimAutoreleasedReturnValue(id object) {
  if (claim_result(object, __builtin_return_address(0))) release(object);
  return object;
}

[[gnu::weak]] id objc_loadWeakRetained(id *location) { return load_weak_retained(location); }
