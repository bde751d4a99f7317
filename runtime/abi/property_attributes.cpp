#include "runtime/abi/property_attributes.h"

#include <algorithm>

namespace graft {

std::vector<PropertyAttribute> split_attributes(const char *attributes) {
  std::vector<PropertyAttribute> result;
  std::string_view rest = attributes ? attributes : "";
  while (!rest.empty()) {
    const std::string_view field = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    if (field.empty()) continue;

    if (field.front() != '"') {
      result.push_back({field.substr(0, 1), field.substr(1)});
    } else if (const size_t closing = field.find('"', 1); closing != std::string_view::npos) {
      result.push_back({field.substr(1, closing - 1), field.substr(closing + 1)});
    }
  }
  return result;
}

std::string join_attributes(std::span<const objc_property_attribute_t> attributes) {
  std::string result;
  for (const auto &[name, value] : attributes) {
    if (!name || !value) continue;
    const std::string_view quote = std::string_view(name).size() != 1 ? "\"" : "";
    if (!result.empty()) result += ',';
    result.append(quote).append(name).append(quote).append(value);
  }
  return result;
}

}  // namespace graft
