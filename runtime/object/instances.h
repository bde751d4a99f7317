// The birth and death of an object.
#pragma once

#include <cstring>

#include "runtime/model/classes.h"
#include "runtime/object/isa.h"

namespace graft {

constexpr size_t kObjectAlignment = kCellUnit;

inline size_t instance_size(Class cls) {
  return round_up(state_of(cls).description->instance_size, sizeof(id));
}

constexpr uintptr_t isa_flags_for(ClassFlags flags) {
  return flags & kHasDestructor ? Isa::kHasDestructor : 0;
}

// A few overlapping stores, and no call.
[[gnu::always_inline]] inline void clear_cell(void *cell, CellSize size) {
  const auto clear_ends = [first = static_cast<std::byte *>(cell), size](size_t bytes) {
    std::memset(first, 0, bytes);
    std::memset(first + size * kCellUnit - bytes, 0, bytes);
  };
  static_assert(kLargestCellSize <= 8);
  if (size <= 2) [[likely]]
    return clear_ends(kCellUnit);
  size <= 4 ? clear_ends(2 * kCellUnit) : clear_ends(4 * kCellUnit);
}

// A new instance, or nil if making one takes more than a spare cell.
[[gnu::always_inline]] inline id create_in_spare_cell(Class cls) {
  const ClassFlags flags = flags_of(cls);
  void *cell = flags & kHasConstructor ? nullptr : take_spare_cell(cell_size_in(flags));
  if (!cell) [[unlikely]]
    return nullptr;
  clear_cell(cell, cell_size_in(flags));
  id object = static_cast<id>(cell);
  store_isa(object, Isa::for_new_object(cls, isa_flags_for(flags), this_thread.new_word_owner));
  return object;
}

// Runs C++ ivars' constructors. If one fails, the result is nil.
id create_instance_with_extra_bytes(Class cls, size_t extra_bytes);

[[gnu::always_inline]] inline id create_instance(Class cls) {
  id object = create_in_spare_cell(cls);
  return object ? object : create_instance_with_extra_bytes(cls, 0);
}

// The same, unless the class overrides +alloc or +allocWithZone:.
[[gnu::always_inline]] inline id alloc_in_spare_cell(Class cls) {
  return cls && has(cls->isa, kAllocShortcut) ? create_in_spare_cell(cls) : nullptr;
}

// These stand for messages to any class. `message` is +alloc or +allocWithZone:.
id alloc_slowly(Class cls, Known message) SHARED_WITH_LOCAL_COPY(alloc_slowly);
id alloc_init_slowly(Class cls) SHARED_WITH_LOCAL_COPY(alloc_init_slowly);

[[gnu::always_inline]] inline id alloc(Class cls, Known message) {
  id object = alloc_in_spare_cell(cls);
  return object ? object : alloc_slowly(cls, message);
}

id construct_instance_at(Class cls, void *bytes);
id copy_instance(id object, size_t extra_bytes);

// Destroys the ivars, releases the associations and zeroes the weak references, in that order.
void destruct_instance(id object);
void dispose_instance(id object);

// Returns the class that the object had.
Class change_class(id object, Class cls);

}  // namespace graft
