#include "runtime/model/classes.h"

#include <dlfcn.h>

#include "runtime/model/categories.h"
#include "runtime/model/debug_hooks.h"
#include "runtime/model/ivars.h"
#include "runtime/model/methods.h"
#include "runtime/platform/diagnostics.h"

namespace graft {
namespace {

constinit Class first_root GUARDED_BY(class_lock) = nullptr;

Class &first_sibling_of(Class cls) REQUIRES(class_lock) {
  return cls->superclass ? state_of(cls->superclass).first_subclass : first_root;
}

void link_into_tree(Class cls) REQUIRES(class_lock) {
  Class next = std::exchange(first_sibling_of(cls), cls);
  state_of(cls).next_sibling = next;
  if (next) state_of(next).previous_sibling = cls;
}

void unlink_from_tree(Class cls) REQUIRES(class_lock) {
  Class previous = state_of(cls).previous_sibling;
  Class next = state_of(cls).next_sibling;
  (previous ? state_of(previous).next_sibling : first_sibling_of(cls)) = next;
  if (next) state_of(next).previous_sibling = previous;
}

// Only compiled classes are ever unrealized, and the loader has marked each of those.
void check_is_loaded_class(Class cls) {
  dl_find_object image;
  if (_dl_find_object(cls, &image) != 0 || !cls->isa || !cls->data.load()) {
    fatal("Attempt to use unknown class %p.", static_cast<void *>(cls));
  }
  if (!description_of(is_metaclass(cls) ? cls : cls->isa).sole_instance) {
    fatal(
        "class %s cannot be used: its superclass is missing, or its image was not linked with "
        "the options from `graft flags`",
        name_of(cls));
  }
}

}  // namespace

Class first_root_class() { return first_root; }

[[gnu::noinline]] void change_cell_size(Class cls, CellSize size) {
  const Guard guard(class_lock);
  const CellSize known = cell_size_in(flags_of(cls));
  // object_setClass() can bring an object that is too small, and a class under construction can
  // grow.
  const bool fits =
      size * kCellUnit >= description_of(cls).instance_size && !has(cls, kUnderConstruction);
  if (size == kNoCellSize || !fits || has(cls, kHasNoCellSize) ||
      (known != kNoCellSize && known != size)) {
    change_flags(cls, kHasNoCellSize, kCellSizeBits);
  } else {
    change_flags(cls, size << kCellSizeShift);
  }
}

void make_state(Class cls) {
  ClassDescription &description = description_of(cls);
  auto *state = create<ClassState>();
  state->description = &description;
  // Metaclasses report this version on macOS.
  if (is_metaclass(cls)) state->version = 7;
  cls->data.store(state, std::memory_order_release);
  link_into_tree(cls);

  if (description.flags & ClassDescription::kForbidsAssociations ||
      (cls->superclass && has(cls->superclass, kForbidsAssociations))) {
    change_flags(cls, kForbidsAssociations);
  }
  attach_members(cls, description.methods, description.properties, description.protocols);
}

void destroy_state(Class cls) {
  unlink_from_tree(cls);
  destroy(&state_of(cls));
}

void realize_while_locked(Class cls) {
  if (has(cls, kRealized)) return;
  if (!has(cls, kAllocatedAtRunTime)) check_is_loaded_class(cls);
  cls = non_metaclass(cls);
  if (cls->superclass) {
    realize_while_locked(cls->superclass);
    slide_ivars(description_of(cls), description_of(cls->superclass).instance_size);
  }

  make_state(cls);
  make_state(cls->isa);
  attach_waiting_categories(cls);
  note_methods_changed(cls);
  note_methods_changed(cls->isa);
  if (!cls->superclass) ensure_root_answers_initialize(cls);
  if (debug_hooks.class_realized) debug_hooks.class_realized(cls);

  change_flags(cls->isa, kRealized);
  change_flags(cls, kRealized);
}

Class change_superclass(Class cls, Class superclass) {
  realize_while_locked(cls);
  realize_while_locked(superclass);
  if (!cls->superclass || is_metaclass(cls) || is_metaclass(superclass) ||
      inherits_from(superclass, cls)) {
    fatal("class %s cannot be made a subclass of %s", name_of(cls), name_of(superclass));
  }
  // A send to super follows the new pointer with no lock, and must find a finished class.
  std::atomic_thread_fence(std::memory_order_release);
  Class previous = cls->superclass;
  for (Class each : {cls, cls->isa}) {
    unlink_from_tree(each);
    each->superclass = each == cls ? superclass : superclass->isa;
    link_into_tree(each);
    note_methods_changed(each);
  }
  return previous;
}

void realize_slowly(Class cls) {
  const Guard guard(class_lock);
  realize_while_locked(cls);
}

}  // namespace graft
