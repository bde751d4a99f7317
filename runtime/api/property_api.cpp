// Describing and adding properties, and the accessors that @synthesize calls.
#include <objc/objc-abi.h>

#include "runtime/abi/property_attributes.h"
#include "runtime/api/results.h"
#include "runtime/language/accessors.h"
#include "runtime/model/class_of.h"
#include "runtime/model/properties.h"

using namespace graft;

namespace {

id *property_ivar(id self, ptrdiff_t offset) {
  return reinterpret_cast<id *>(reinterpret_cast<char *>(self) + offset);
}

// A property can be backed by the isa, which is not a plain pointer.
[[gnu::always_inline, gnu::flatten]] inline void set_property(id self, ptrdiff_t offset, id value,
                                                              Atomicity atomicity,
                                                              Storing storing) {
  if (offset == 0) [[unlikely]] {
    object_setClass(self, reinterpret_cast<Class>(value));
    return;
  }
  store_property(property_ivar(self, offset), value, atomicity, storing);
}

}  // namespace

const char *property_getName(objc_property_t property) {
  return property ? property->name : nullptr;
}

const char *property_getAttributes(objc_property_t property) {
  return property ? __atomic_load_n(&property->attributes, __ATOMIC_ACQUIRE) : nullptr;
}

objc_property_attribute_t *property_copyAttributeList(objc_property_t property,
                                                      unsigned int *outCount) {
  const auto attributes = split_attributes(property_getAttributes(property));
  if (outCount) *outCount = attributes.size();
  if (attributes.empty()) return nullptr;

  // One free() releases it all, so the strings go behind the list.
  size_t size = (attributes.size() + 1) * sizeof(objc_property_attribute_t);
  for (const auto &[name, value] : attributes) size += name.size() + value.size() + 2;
  auto *list = static_cast<objc_property_attribute_t *>(allocate_for_free(size));
  auto *unused = reinterpret_cast<char *>(list + attributes.size() + 1);
  const auto store = [&unused](std::string_view text) {
    return std::exchange(unused, unused + text.copy(unused, text.size()) + 1);
  };
  std::transform(attributes.begin(), attributes.end(), list, [&](const PropertyAttribute &each) {
    return objc_property_attribute_t{store(each.name), store(each.value)};
  });
  return list;
}

char *property_copyAttributeValue(objc_property_t property, const char *name) {
  if (!name || !*name) return nullptr;
  for (const PropertyAttribute &each : split_attributes(property_getAttributes(property))) {
    if (each.name == name) return copy_text(each.value);
  }
  return nullptr;
}

objc_property_t class_getProperty(Class cls, const char *name) {
  if (!cls || !name) return nullptr;
  realized(cls);
  const Guard guard(class_lock);
  return find_property(cls, name);
}

objc_property_t *class_copyPropertyList(Class cls, unsigned int *outCount) {
  if (!cls) return ResultList<objc_property_t>(0).finish(outCount);
  const ClassState &state = state_of(realized(cls));
  const Guard guard(class_lock);
  return copy_list(state.properties, outCount);
}

BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                       unsigned int count) {
  if (!cls || !name) return NO;
  ClassState &state = state_of(realized(cls));
  const Guard guard(class_lock);
  if (find_property(cls, name)) return NO;
  state.properties.add(make_property(name, {attributes, count}));
  return YES;
}

void class_replaceProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                           unsigned int count) {
  if (!cls || !name) return;
  ClassState &state = state_of(realized(cls));
  const objc_property replacement = make_property(name, {attributes, count});
  const Guard guard(class_lock);
  if (objc_property_t own = find_own_property(cls, name)) {
    __atomic_store_n(&own->attributes, replacement.attributes, __ATOMIC_RELEASE);
  } else {
    state.properties.add(replacement);
  }
}

[[gnu::flatten]] id objc_getProperty(id self, SEL /*cmd*/, ptrdiff_t offset, BOOL atomic) {
  if (offset == 0) [[unlikely]]
    return reinterpret_cast<id>(class_of(self));
  id *ivar = property_ivar(self, offset);
  return atomic ? return_atomic_property(ivar, __builtin_return_address(0)) : *ivar;
}

void objc_setProperty(id self, SEL /*cmd*/, ptrdiff_t offset, id value, BOOL atomic,
                      signed char copies) {
  set_property(self, offset, value, Atomicity{atomic != NO}, Storing{copies});
}

void objc_setProperty_atomic(id self, SEL /*cmd*/, id value, ptrdiff_t offset) {
  set_property(self, offset, value, Atomicity::kAtomic, Storing::kRetains);
}

void objc_setProperty_nonatomic(id self, SEL /*cmd*/, id value, ptrdiff_t offset) {
  set_property(self, offset, value, Atomicity::kNonatomic, Storing::kRetains);
}

void objc_setProperty_atomic_copy(id self, SEL /*cmd*/, id value, ptrdiff_t offset) {
  set_property(self, offset, value, Atomicity::kAtomic, Storing::kCopies);
}

void objc_setProperty_nonatomic_copy(id self, SEL /*cmd*/, id value, ptrdiff_t offset) {
  set_property(self, offset, value, Atomicity::kNonatomic, Storing::kCopies);
}

void objc_copyStruct(void *to, const void *from, ptrdiff_t size, BOOL atomic, BOOL /*hasStrong*/) {
  if (atomic) return copy_struct_atomically(to, from, size);
  std::memmove(to, from, size);
}

void objc_copyCppObjectAtomic(void *to, const void *from, void (*assign)(void *, const void *)) {
  assign_atomically(to, from, assign);
}
