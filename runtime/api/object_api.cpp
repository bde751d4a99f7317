// Making, inspecting and disposing of objects, and their associations.
#include "runtime/api/hook.h"
#include "runtime/object/associations.h"
#include "runtime/object/instances.h"
#include "runtime/platform/sanitizers.h"

using namespace graft;

namespace {
constinit Hook<objc_hook_setAssociatedObject> association_hook(set_association);
}  // namespace

Class object_getClass(id object) { return class_of(object); }

const char *object_getClassName(id object) { return name_of(class_of(object)); }

Class object_setClass(id object, Class cls) {
  return is_in_memory(object) && cls ? change_class(object, cls) : class_of(object);
}

BOOL object_isClass(id object) { return is_in_memory(object) && is_metaclass(class_of(object)); }

void *object_getIndexedIvars(id object) {
  if (!is_in_memory(object)) return nullptr;
  return reinterpret_cast<char *>(object) + instance_size(realized(class_of(object)));
}

id class_createInstance(Class cls, size_t extraBytes) {
  if (!cls) return nullptr;
  return extraBytes ? create_instance_with_extra_bytes(cls, extraBytes) : create_instance(cls);
}

id objc_constructInstance(Class cls, void *bytes) {
  return cls && bytes ? construct_instance_at(cls, bytes) : nullptr;
}

id object_copy(id object, size_t extraBytes) {
  return is_in_memory(object) ? copy_instance(object, extraBytes) : object;
}

void *objc_destructInstance(id object) {
  if (is_in_memory(object)) destruct_instance(object);
  return object;
}

id object_dispose(id object) {
  if (is_in_memory(object)) dispose_instance(object);
  return nullptr;
}

void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy) {
  association_hook.get()(object, key, value, policy);
}

[[gnu::flatten]] id objc_getAssociatedObject(id object, const void *key) {
  return get_association(object, key);
}

void objc_removeAssociatedObjects(id object) { remove_associations(object); }

void objc_setHook_setAssociatedObject(objc_hook_setAssociatedObject hook,
                                      objc_hook_setAssociatedObject *outPrevious) {
  association_hook.wrap(hook, outPrevious);
}

void *graft_allocate(size_t size) { return allocate(size); }

void *graft_reallocate(void *memory, size_t size) { return reallocate(memory, size); }

// Foundation may free through a shared_ptr, whose count ThreadSanitizer cannot see.
[[gnu::noinline]] static void free_unseen(void *memory) {
  const PublishedUnseen unseen;
  deallocate(memory);
}

void graft_free(void *memory) { uses_malloc ? free_unseen(memory) : deallocate(memory); }
