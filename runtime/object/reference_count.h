// Retain and release. The root_ functions are NSObject's methods; the others respect overrides.
#pragma once

#include "runtime/model/class_flags.h"
#include "runtime/object/isa.h"

namespace graft {

// Each returns false, having done nothing, unless this thread owns the count, the count stays
// inline, and the class has the `required` flags. An owned count is never zero.
template <ClassFlags required>
[[gnu::always_inline]] inline bool retain_if_owned(id object) {
  const BiasWindow window;
  const Isa isa = load_isa(object);
  if (!window.owns(isa.owner()) || isa.count() == Isa::kMaxCount) [[unlikely]]
    return false;
  if (required && !has(isa.cls(), required)) [[unlikely]]
    return false;
  store_isa(object, isa.plus(1));
  return true;
}

// Runs -dealloc. `isa` is the object's.
void deallocate_object(id object, Isa isa) SHARED_WITH_LOCAL_COPY(deallocate_object);

template <ClassFlags required>
[[gnu::always_inline]] inline bool release_if_owned(id object) {
  Isa isa(0);
  {
    const BiasWindow window;
    isa = load_isa(object);
    if (!window.owns(isa.owner())) [[unlikely]]
      return false;
    if (required && !has(isa.cls(), required)) [[unlikely]]
      return false;
    if (isa.count() > 1) [[likely]] {
      store_isa(object, isa.plus(-1));
      return true;
    }
    if (isa.has_any(Isa::kSpilled)) [[unlikely]]
      return false;
    store_isa(object, isa.plus(-1).without_owner());
  }
  deallocate_object(object, isa);
  return true;
}

// These take any object in memory, whoever owns its count.
bool try_retain_slowly(id object);
bool release_was_last(id object);
id retain_slowly(id object) SHARED_WITH_LOCAL_COPY(retain_slowly);
void release_slowly(id object) SHARED_WITH_LOCAL_COPY(release_slowly);

// Fails if the object is being deallocated.
inline bool root_try_retain(id object) {
  return !is_in_memory(object) || retain_if_owned<0>(object) || try_retain_slowly(object);
}

inline void root_release(id object) {
  if (!is_in_memory(object) || release_if_owned<0>(object)) return;
  if (release_was_last(object)) deallocate_object(object, load_isa(object));
}

uintptr_t root_retain_count(id object);

// For an object that is disposed of without a last release.
void forget_spilled_count(id object);

[[gnu::always_inline]] inline id retain(id object) {
  if (!is_in_memory(object) || retain_if_owned<kCountingShortcut>(object)) return object;
  return retain_slowly(object);
}

[[gnu::always_inline]] inline void release(id object) {
  if (is_in_memory(object) && !release_if_owned<kCountingShortcut>(object)) release_slowly(object);
}

// Stores a strong reference.
[[gnu::always_inline]] inline void store_strong(id *location, id object) {
  id previous = *location;
  if (object == previous) return;
  *location = retain(object);
  release(previous);
}

}  // namespace graft
