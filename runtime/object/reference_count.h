// Retain and release. The root_ functions are NSObject's methods; the others respect overrides.
#pragma once

#include "runtime/model/class_flags.h"
#include "runtime/object/isa.h"
#include "runtime/platform/sanitizers.h"

namespace graft {

// Each returns false, having done nothing, unless this thread owns the count, the count stays
// inline, and the class has the `required` flags. An owned count is never zero.
template <ClassFlags required>
[[gnu::always_inline]] inline bool retain_if_owned(id object, const BiasWindow &window) {
  const Isa isa = load_isa(object);
  if (!window.owns(isa.owner()) || isa.count() == Isa::kMaxCount) [[unlikely]]
    return false;
  if (required && !has(isa.cls(), required)) [[unlikely]]
    return false;
  store_isa(object, isa.plus(1));
  return true;
}

template <ClassFlags required>
[[gnu::always_inline]] inline bool retain_if_owned(id object) {
  const BiasWindow window;
  return retain_if_owned<required>(object, window);
}

// As retain() does, where that can be done inside the window.
[[gnu::always_inline]] inline bool retain_in(const BiasWindow &window, id object) {
  return !is_in_memory(object) || retain_if_owned<kCountingShortcut>(object, window);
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
  // An object with nothing to run or to undo only gives up its memory.
  if (isa.has_any(Isa::kNeedsCleanUp) || !has(isa.cls(), shortcut(Known::kDealloc)) ||
      !keep_spare_cell(object, cell_size_in(flags_of(isa.cls())))) {
    deallocate_object(object, isa);
  }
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

template <auto slowly>
[[gnu::noinline]] auto after_yielding(id object) {
  yield_contended_word();
  return slowly(object);
}

// The next most common case, tried once: an ordinary count that no thread owns, or none at all.
// Out of line, so that the owner's path saves no registers.
template <int change, auto slowly, typename Result = decltype(slowly(nullptr))>
[[gnu::noinline]] Result count_unowned(id object) {
  const Isa isa = load_isa(object);
  if (isa.owner() != kNoToken || !has(isa.cls(), kCountingShortcut)) [[unlikely]]
    return slowly(object);
  if (isa.is_packed()) [[likely]] {
    const Isa changed = isa.plus(change);
    if (isa.count() == 0 || changed.count() == 0 || (change < 0 && must_describe_ordering()))
        [[unlikely]]
      return slowly(object);
    if (!try_replace_isa(object, isa, changed)) [[unlikely]]
      return after_yielding<slowly>(object);
  }
  return static_cast<Result>(object);
}

[[gnu::always_inline]] inline id retain(id object) {
  if (!is_in_memory(object) || retain_if_owned<kCountingShortcut>(object)) [[likely]]
    return object;
  return count_unowned<1, retain_slowly>(object);
}

[[gnu::always_inline]] inline void release(id object) {
  if (!is_in_memory(object) || release_if_owned<kCountingShortcut>(object)) [[likely]]
    return;
  count_unowned<-1, release_slowly>(object);
}

// Stores a strong reference.
[[gnu::always_inline]] inline void store_strong(id *location, id object) {
  id previous = *location;
  if (object == previous) return;
  *location = retain(object);
  release(previous);
}

}  // namespace graft
