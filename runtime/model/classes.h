// Classes, and the writable state that each gets when it is first used ("realized").
#pragma once

#include "runtime/model/class_flags.h"
#include "runtime/model/method_set.h"
#include "runtime/platform/biased_lock.h"
#include "runtime/platform/diagnostics.h"

namespace graft {

// Guards every class and protocol. No user code runs under it.
inline constinit BiasedLock class_lock;

struct ClassState {
  // The description's flags share this position, and never have this bit.
  static constexpr uint32_t kMarker = 1U << 31;

  const uint32_t marker = kMarker;
  // See graft_generationOfClass().
  std::atomic<uint32_t> generation = 0;
  ClassDescription *description = nullptr;
  // The class's own .cxx_construct and .cxx_destruct.
  std::atomic<Method> constructor = nullptr;
  std::atomic<Method> destructor = nullptr;

  int version GUARDED_BY(class_lock) = 0;
  MethodSet methods GUARDED_BY(class_lock);
  MemberList<objc_property> properties GUARDED_BY(class_lock);
  // The newest last.
  Vector<ProtocolDescription *> protocols GUARDED_BY(class_lock);

  // Realized classes form a tree. Root classes are one another's siblings.
  Class first_subclass GUARDED_BY(class_lock) = nullptr;
  Class next_sibling GUARDED_BY(class_lock) = nullptr;
  Class previous_sibling GUARDED_BY(class_lock) = nullptr;
};

static_assert(offsetof(objc_class, data) == GRAFT_CLASS_DATA_OFFSET);
static_assert(offsetof(ClassState, generation) == GRAFT_CLASS_GENERATION_OFFSET);

// For a realized class.
inline ClassState &state_of(Class cls) {
  return *static_cast<ClassState *>(cls->data.load(std::memory_order_relaxed));
}

// For any class.
inline ClassDescription &description_of(Class cls) {
  void *data = cls->data.load(std::memory_order_acquire);
  if (*static_cast<uint32_t *>(data) == ClassState::kMarker) {
    return *static_cast<ClassState *>(data)->description;
  }
  return *static_cast<ClassDescription *>(data);
}

inline const char *name_of(Class cls) { return cls ? description_of(cls).name : "nil"; }

inline bool is_metaclass(Class cls) {
  return description_of(cls).flags & ClassDescription::kMetaclass;
}

// The "+" or "-" that this class's methods are written with.
inline char method_sign(Class cls) { return is_metaclass(cls) ? '+' : '-'; }

// The class itself, or the class that a metaclass belongs to.
inline Class non_metaclass(Class cls) {
  return is_metaclass(cls) ? description_of(cls).sole_instance : cls;
}

inline id as_object(Class cls) { return reinterpret_cast<id>(cls); }

inline bool inherits_from(Class cls, Class ancestor) {
  // Unrolled, the few steps that most walks take are straight-line code.
#pragma clang loop unroll_count(4)
  for (; cls; cls = cls->superclass) {
    if (cls == ancestor) return true;
  }
  return false;
}

inline void change_flags(Class cls, ClassFlags added, ClassFlags removed = 0) REQUIRES(class_lock) {
  const ClassFlags kept = cls->flags.load(std::memory_order_relaxed) & ~removed;
  cls->flags.store(kept | added, std::memory_order_release);
}

void change_cell_size(Class cls, CellSize size);

// Call this before any memory becomes an instance. Once a class has had instances of two sizes, it
// has no cell size for good.
inline void note_instance_cell(Class cls, CellSize size) {
  const ClassFlags flags = flags_of(cls);
  if (flags & kHasNoCellSize || (size != kNoCellSize && size == cell_size_in(flags))) return;
  change_cell_size(cls, size);
}

// Gives a class and its metaclass their state: places the ivars and attaches the categories.
void realize_while_locked(Class cls) REQUIRES(class_lock);
void realize_slowly(Class cls);

inline Class realized(Class cls) {
  if (!has(cls, kRealized)) [[unlikely]]
    realize_slowly(cls);
  return cls;
}

// Makes the state of one class or metaclass whose superclass has its own.
void make_state(Class cls) REQUIRES(class_lock);
void destroy_state(Class cls) REQUIRES(class_lock);

// Moves a class and its metaclass, and returns the old superclass. Their ivars stay where they are.
Class change_superclass(Class cls, Class superclass) REQUIRES(class_lock);

Class first_root_class() REQUIRES(class_lock);

// For a walk up the superclasses: only a cycle is this deep.
inline void check_depth(unsigned depth) {
  if (depth == 1U << 20) fatal("Memory corruption in class list.");
}

// Visits `top` and the realized classes below it, each after its superclass. Below a root class are
// the metaclasses too.
template <typename Visit>
void for_each_in_subtree(Class top, Visit visit) REQUIRES(class_lock) {
  for (Class cls = top;;) {
    visit(cls);
    if (Class subclass = state_of(cls).first_subclass) {
      cls = subclass;
      continue;
    }
    for (unsigned depth = 0; cls != top && !state_of(cls).next_sibling; cls = cls->superclass) {
      check_depth(++depth);
    }
    if (cls == top) return;
    cls = state_of(cls).next_sibling;
  }
}

template <typename Visit>
void for_each_realized_class(Visit visit) REQUIRES(class_lock) {
  for (Class root = first_root_class(); root; root = state_of(root).next_sibling) {
    for_each_in_subtree(root, visit);
  }
}

}  // namespace graft
