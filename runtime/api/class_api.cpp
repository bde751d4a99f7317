// A class's own facts, and making and disposing of classes.
#include "runtime/dispatch/initialize.h"
#include "runtime/model/class_pairs.h"
#include "runtime/object/autorelease_pool.h"
#include "runtime/object/instances.h"

using namespace graft;

const char *class_getName(Class cls) { return name_of(cls); }

BOOL class_isMetaClass(Class cls) { return cls && is_metaclass(cls); }

Class class_getSuperclass(Class cls) { return cls ? cls->superclass : nullptr; }

Class class_setSuperclass(Class cls, Class superclass) {
  if (!cls || !superclass) return nullptr;
  // An initialized class never has an uninitialized superclass.
  if (has(cls, kInitialized)) ensure_initialized(superclass);
  const Guard guard(class_lock);
  return change_superclass(cls, superclass);
}

size_t class_getInstanceSize(Class cls) { return cls ? instance_size(realized(cls)) : 0; }

int class_getVersion(Class cls) {
  if (!cls) return 0;
  const ClassState &state = state_of(realized(cls));
  const Guard guard(class_lock);
  return state.version;
}

void class_setVersion(Class cls, int version) {
  if (!cls) return;
  ClassState &state = state_of(realized(cls));
  const Guard guard(class_lock);
  state.version = version;
}

Class objc_allocateClassPair(Class superclass, const char *name, size_t extraBytes) {
  return name ? allocate_class_pair(superclass, name, extraBytes) : nullptr;
}

void objc_registerClassPair(Class cls) {
  if (cls) register_class_pair(cls);
}

Class objc_duplicateClass(Class original, const char *name, size_t extraBytes) {
  if (!original || !name) return nullptr;
  // The copy shares the metaclass, and with it the one +initialize.
  ensure_initialized(original);
  return duplicate_class(original, name, extraBytes);
}

void objc_disposeClassPair(Class cls) {
  if (!cls || !can_dispose_class_pair(cls)) return;
  // The class may be parked as a method's result, to be read when the pool is next used.
  pop_pool(push_pool());
  // A class is an object too, and may have associations and weak references.
  destruct_instance(as_object(cls));
  destruct_instance(as_object(cls->isa));
  dispose_class_pair(cls);
}

void _objc_registerTaggedPointerClass(objc_tag_index_t tag, Class cls) {
  register_tagged_class(tag, cls);
}

Class _objc_getClassForTag(objc_tag_index_t tag) { return class_for_tag(tag); }
