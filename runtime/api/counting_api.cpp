// The calls that ARC makes most. Every image has a copy of this file (platform/local_copy.h), and
// they are weak because an image can be given the start object twice.
#include "runtime/object/autorelease_pool.h"

using namespace graft;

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
