// Describing, adding, reading and writing instance variables.
#include "runtime/api/results.h"
#include "runtime/model/ivars.h"
#include "runtime/object/autorelease_pool.h"
#include "runtime/object/weak_references.h"
#include "runtime/platform/diagnostics.h"

using namespace graft;

namespace {

id *ivar_address(id object, Ivar ivar) {
  return reinterpret_cast<id *>(reinterpret_cast<char *>(object) + *ivar->offset);
}

void set_ivar(id object, Ivar ivar, id value, Ownership if_unknown) {
  if (!is_in_memory(object) || !ivar) return;
  Ownership ownership = ownership_of(class_of(object), ivar);
  if (ownership == Ownership::kUnknown) ownership = if_unknown;

  id *address = ivar_address(object, ivar);
  if (ownership == Ownership::kWeak) {
    store_weak(address, value, IfDying::kAbort);
  } else if (ownership == Ownership::kStrong) {
    store_strong(address, value);
  } else {
    std::memcpy(address, &value, sizeof(id));
  }
}

Ivar ivar_named(id object, const char *name) {
  return is_in_memory(object) ? class_getInstanceVariable(class_of(object), name) : nullptr;
}

Ivar set_named_ivar(id object, const char *name, void *value, Ownership if_unknown) {
  Ivar ivar = ivar_named(object, name);
  set_ivar(object, ivar, static_cast<id>(value), if_unknown);
  return ivar;
}

using LayoutField = const uint8_t *ClassDescription::*;

const uint8_t *get_layout(Class cls, LayoutField field) {
  return cls && !is_metaclass(cls) ? description_of(cls).*field : nullptr;
}

void set_layout(Class cls, LayoutField field, const uint8_t *layout) {
  if (!cls) return;
  const Guard guard(class_lock);
  if (!has(cls, kUnderConstruction) || is_metaclass(cls)) {
    return inform("*** Can't set ivar layout for already-registered class '%s'", name_of(cls));
  }
  const char *copy = layout ? intern(reinterpret_cast<const char *>(layout)) : nullptr;
  description_of(cls).*field = reinterpret_cast<const uint8_t *>(copy);
}

}  // namespace

const char *ivar_getName(Ivar ivar) { return ivar ? ivar->name : nullptr; }

const char *ivar_getTypeEncoding(Ivar ivar) { return ivar ? ivar->type : nullptr; }

ptrdiff_t ivar_getOffset(Ivar ivar) { return ivar ? *ivar->offset : 0; }

Ivar class_getInstanceVariable(Class cls, const char *name) {
  if (!cls || !name) return nullptr;
  realized(cls);
  const Guard guard(class_lock);
  return find_ivar(cls, name);
}

Ivar class_getClassVariable(Class cls, const char *name) {
  return cls ? class_getInstanceVariable(cls->isa, name) : nullptr;
}

Ivar *class_copyIvarList(Class cls, unsigned int *outCount) {
  if (!cls) return ResultList<Ivar>(0).finish(outCount);
  realized(cls);
  const Guard guard(class_lock);
  const std::span<objc_ivar> own = entries(description_of(cls).ivars);
  ResultList<Ivar> ivars(own.size());
  for (objc_ivar &ivar : own) {
    if (ivar.offset) ivars.push_back(&ivar);
  }
  return ivars.finish(outCount);
}

BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t log2Alignment,
                   const char *types) {
  if (!cls) return NO;
  const Guard guard(class_lock);
  return has(cls, kUnderConstruction) && !is_metaclass(cls) &&
         add_ivar(cls, name, size, log2Alignment, types);
}

const uint8_t *class_getIvarLayout(Class cls) {
  return get_layout(cls, &ClassDescription::strong_ivar_layout);
}

const uint8_t *class_getWeakIvarLayout(Class cls) {
  return get_layout(cls, &ClassDescription::weak_ivar_layout);
}

void class_setIvarLayout(Class cls, const uint8_t *layout) {
  set_layout(cls, &ClassDescription::strong_ivar_layout, layout);
}

void class_setWeakIvarLayout(Class cls, const uint8_t *layout) {
  set_layout(cls, &ClassDescription::weak_ivar_layout, layout);
}

id object_getIvar(id object, Ivar ivar) {
  if (!is_in_memory(object) || !ivar) return nullptr;
  if (ownership_of(class_of(object), ivar) == Ownership::kWeak) {
    return autorelease(load_weak_retained(ivar_address(object, ivar)));
  }
  // Programs read ivars of other types this way too, and those may not be aligned.
  id value = nullptr;
  std::memcpy(&value, ivar_address(object, ivar), sizeof(id));
  return value;
}

void object_setIvar(id object, Ivar ivar, id value) {
  set_ivar(object, ivar, value, Ownership::kUnretained);
}

void object_setIvarWithStrongDefault(id object, Ivar ivar, id value) {
  set_ivar(object, ivar, value, Ownership::kStrong);
}

Ivar object_setInstanceVariable(id object, const char *name, void *value) {
  return set_named_ivar(object, name, value, Ownership::kUnretained);
}

Ivar object_setInstanceVariableWithStrongDefault(id object, const char *name, void *value) {
  return set_named_ivar(object, name, value, Ownership::kStrong);
}

Ivar object_getInstanceVariable(id object, const char *name, void **outValue) {
  Ivar ivar = ivar_named(object, name);
  if (outValue) *outValue = object_getIvar(object, ivar);
  return ivar;
}
