#include "runtime/model/properties.h"

#include "runtime/abi/property_attributes.h"

namespace graft {

objc_property make_property(std::string_view name, AttributeList attributes) {
  return {intern(name), intern(join_attributes(attributes))};
}

objc_property_t find_own_property(Class cls, const char *name) {
  return state_of(cls).properties.find_if(
      [name](const objc_property &property) { return names_match(property.name, name); });
}

objc_property_t find_property(Class cls, const char *name) {
  for (; cls; cls = cls->superclass) {
    if (objc_property_t property = find_own_property(cls, name)) return property;
  }
  return nullptr;
}

}  // namespace graft
