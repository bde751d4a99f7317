// A property's attribute string, such as `T@"NSString",C,N,V_title`.
#pragma once

#include <objc/runtime.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace graft {

struct PropertyAttribute {
  std::string_view name;
  std::string_view value;
};

std::vector<PropertyAttribute> split_attributes(const char *attributes);

// Leaves out attributes with a null value.
std::string join_attributes(std::span<const objc_property_attribute_t> attributes);

}  // namespace graft
