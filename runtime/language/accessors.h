// The getters and setters that @synthesize calls. An atomic one locks a stripe, by the ivar's
// address.
#pragma once

#include <objc/objc.h>

namespace graft {

enum class Atomicity : bool { kNonatomic, kAtomic };
enum class Storing : signed char { kRetains, kCopies, kCopiesMutably };

// The value, parked for a caller that returns to `return_address` (object/autorelease_pool.h).
id return_atomic_property(id *ivar, const void *return_address);
void store_property(id *ivar, id value, Atomicity atomicity, Storing storing);

// The compiler does not say which side is the ivar, so these lock both.
void copy_struct_atomically(void *to, const void *from, size_t size);
void assign_atomically(void *to, const void *from, void (*assign)(void *, const void *));

}  // namespace graft
