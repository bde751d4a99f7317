#include "runtime/model/class_pairs.h"

#include <cstring>

#include "runtime/model/class_table.h"
#include "runtime/model/ivars.h"
#include "runtime/model/method_cache.h"
#include "runtime/model/methods.h"
#include "runtime/platform/diagnostics.h"

namespace graft {
namespace {

void *allocate_class(size_t extra_bytes) {
  if (extra_bytes > PTRDIFF_MAX) out_of_memory(extra_bytes);
  return allocate_zeroed(sizeof(objc_class) + extra_bytes);
}

const char *copy_name(const char *name) {
  const size_t size = std::strlen(name) + 1;
  return static_cast<char *>(std::memcpy(allocate(size), name, size));
}

Class construct_class(void *storage, Class superclass, const ClassDescription &description) {
  return new (storage) objc_class{nullptr,
                                  superclass,
                                  empty_cache(),
                                  kAllocatedAtRunTime | kUnderConstruction,
                                  0,
                                  create<ClassDescription>(description)};
}

// Writes what the compiler would have for an empty class, and realizes that.
Class construct_pair(void *storage, Class superclass, const char *name, size_t extra_bytes)
    REQUIRES(class_lock) {
  ClassDescription description{};
  description.name = copy_name(name);
  description.flags = superclass ? 0 : ClassDescription::kRoot;
  description.instance_start = superclass ? description_of(superclass).instance_size : 0;
  description.instance_size = superclass ? description.instance_start : sizeof(Class);
  Class cls = construct_class(storage, superclass, description);

  description.flags |= ClassDescription::kMetaclass;
  description.instance_start = description.instance_size = sizeof(objc_class);
  description.sole_instance = cls;
  Class meta =
      construct_class(allocate_class(extra_bytes), superclass ? superclass->isa : cls, description);
  meta->isa = superclass ? superclass->isa->isa : meta;
  cls->isa = meta;

  realize_while_locked(cls);
  return cls;
}

void publish(Class cls, ClassFlags removed) REQUIRES(class_lock) {
  change_flags(cls, 0, removed);
  change_flags(cls->isa, 0, removed);
  if (add_class_unless_present(cls)) {
    inform("Class %s was made twice at run time. The first one keeps the name.", name_of(cls));
  }
}

void free_class(Class cls) REQUIRES(class_lock) {
  ClassDescription &description = description_of(cls);
  free_added_ivars(description);
  free_cache(cls);
  destroy_state(cls);
  destroy(&description);
  deallocate(cls);
}

// The order to add them in, so that they keep their precedence.
template <typename Member>
Vector<Member *> oldest_first(const MemberList<Member> &list) {
  Vector<Member *> members;
  list.for_each([&members](Member &member) { members.push_back(&member); });
  std::reverse(members.begin(), members.end());
  return members;
}

Class first_real_subclass(Class cls) REQUIRES(class_lock) {
  Class subclass = state_of(cls).first_subclass;
  // A root class has its own metaclass below it.
  return subclass == cls->isa ? state_of(subclass).next_sibling : subclass;
}

}  // namespace

Class allocate_class_pair(Class superclass, const char *name, size_t extra_bytes) {
  const Guard guard(class_lock);
  if (find_class(name)) return nullptr;
  if (superclass) {
    realize_while_locked(superclass);
    if (has(superclass, kUnderConstruction) || is_metaclass(superclass)) return nullptr;
  }
  return construct_pair(allocate_class(extra_bytes), superclass, name, extra_bytes);
}

void register_class_pair(Class cls) {
  const Guard guard(class_lock);
  if (!has(cls, kAllocatedAtRunTime) || is_metaclass(cls)) {
    inform("objc_registerClassPair: class '%s' was not allocated with objc_allocateClassPair!",
           name_of(cls));
  } else if (!has(cls, kUnderConstruction)) {
    inform("objc_registerClassPair: class '%s' was already registered!", name_of(cls));
  } else {
    publish(cls, kUnderConstruction);
  }
}

Class make_class_pair_at(void *storage, Class superclass, const char *name) {
  const Guard guard(class_lock);
  realize_while_locked(superclass);
  Class cls = construct_pair(storage, superclass, name, 0);
  publish(cls, kUnderConstruction | kAllocatedAtRunTime);
  return cls;
}

Class duplicate_class(Class original, const char *name, size_t extra_bytes) {
  const Guard guard(class_lock);
  ClassDescription description = description_of(original);
  description.name = copy_name(name);
  description.methods = nullptr;
  description.properties = nullptr;
  description.protocols = nullptr;
  Class copy = construct_class(allocate_class(extra_bytes), original->superclass, description);
  copy->isa = original->isa;
  make_state(copy);

  const ClassState &from = state_of(original);
  ClassState &to = state_of(copy);
  to.version = from.version;
  to.protocols = from.protocols;
  for (Method method : oldest_first(from.methods.all())) to.methods.add(*method);
  // Properties are shared, as ivars are.
  for (objc_property_t property : oldest_first(from.properties))
    to.properties.attach({property, 1});
  note_methods_changed(copy);

  change_flags(copy, kRealized | kInitialized, kUnderConstruction | kAllocatedAtRunTime);
  add_class_unless_present(copy);
  return copy;
}

bool can_dispose_class_pair(Class cls) {
  const Guard guard(class_lock);
  if (!has(cls, kAllocatedAtRunTime)) {
    inform("objc_disposeClassPair: class '%s' was not allocated with objc_allocateClassPair!",
           name_of(cls));
  } else if (is_metaclass(cls)) {
    inform("objc_disposeClassPair: class '%s' is a metaclass, not a class!", name_of(cls));
  } else if (Class subclass = first_real_subclass(cls)) {
    inform("objc_disposeClassPair: class '%s' still has subclasses, including '%s'!", name_of(cls),
           name_of(subclass));
  } else {
    return true;
  }
  return false;
}

void dispose_class_pair(Class cls) {
  const Guard guard(class_lock);
  remove_class(cls);
  const char *name = name_of(cls);
  free_class(cls->isa);
  free_class(cls);
  deallocate(const_cast<char *>(name));
}

}  // namespace graft
