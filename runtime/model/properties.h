// Declared properties, which are metadata alone: their accessors are ordinary methods.
#pragma once

#include "runtime/model/classes.h"

namespace graft {

using AttributeList = std::span<const objc_property_attribute_t>;

objc_property make_property(std::string_view name, AttributeList attributes);

objc_property_t find_own_property(Class cls, const char *name) REQUIRES(class_lock);

// Searches the class and then its superclasses.
objc_property_t find_property(Class cls, const char *name) REQUIRES(class_lock);

}  // namespace graft
