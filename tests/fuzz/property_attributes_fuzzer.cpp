// Splits arbitrary attribute strings, and checks that joining and splitting again changes nothing.
#include <cstdlib>

#include "runtime/abi/property_attributes.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const std::string text(reinterpret_cast<const char *>(data), size);
  for (const graft::PropertyAttribute &attribute : graft::split_attributes(text.c_str())) {
    const std::string name(attribute.name);
    const std::string value(attribute.value);
    const objc_property_attribute_t pair{name.c_str(), value.c_str()};
    const std::string joined = graft::join_attributes({&pair, 1});
    const auto again = graft::split_attributes(joined.c_str());
    if (again.size() != 1 || again[0].name != name || again[0].value != value) abort();
  }
  return 0;
}
