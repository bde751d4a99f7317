// The birth and death of an object.
#pragma once

#include <cstring>

#include "runtime/model/classes.h"
#include "runtime/object/isa.h"

namespace graft {

constexpr size_t kObjectAlignment = 16;

inline size_t instance_size(Class cls) {
  return round_up(state_of(cls).description->instance_size, sizeof(id));
}

inline Isa isa_for_new_instance(Class cls) {
  return Isa::for_new_object(cls, has(cls, kHasDestructor) ? Isa::kHasDestructor : 0);
}

// Zeroed memory with an isa, for a realized class.
[[gnu::always_inline]] inline id allocate_instance(Class cls, size_t size) {
  size = round_up(size, kObjectAlignment);
  auto *bytes = static_cast<std::byte *>(allocate(size));
  // Most objects are small enough to clear in a few overlapping stores.
  if (size <= 32) [[likely]] {
    std::memset(bytes, 0, 16);
    std::memset(bytes + size - 16, 0, 16);
  } else if (size <= 64) {
    std::memset(bytes, 0, 32);
    std::memset(bytes + size - 32, 0, 32);
  } else {
    std::memset(bytes, 0, size);
  }
  id object = reinterpret_cast<id>(bytes);
  store_isa(object, isa_for_new_instance(cls));
  return object;
}

// Runs C++ ivars' constructors. If one fails, the object is freed and the result is nil.
id construct_or_free(id object);

// As +alloc does, for a realized class.
[[gnu::always_inline]] inline id create_instance(Class cls) {
  id object = allocate_instance(cls, instance_size(cls));
  return has(cls, kHasConstructor) ? construct_or_free(object) : object;
}

id create_instance_with_extra_bytes(Class cls, size_t extra_bytes);
id construct_instance_at(Class cls, void *bytes);
id copy_instance(id object, size_t extra_bytes);

// Destroys the ivars, releases the associations and zeroes the weak references, in that order.
void destruct_instance(id object);
void dispose_instance(id object);

// Returns the class that the object had.
Class change_class(id object, Class cls);

}  // namespace graft
