// Converts between C values and the objects that key-value coding passes.
#include "foundation/key_value/boxing.h"

#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"

namespace graft {

bool is_boxable(const char *encoding) {
  EncodedType type = parse_type(encoding);
  return !type.error && type.size > 0 && type.code != _C_VOID && type.code != _C_BFLD;
}

bool is_object_type(const char *encoding) { return *skip_type_qualifiers(encoding) == _C_ID; }

int8_t unbox_char(id value) {
  if (![value isKindOfClass:[NSString class]]) return [value charValue];
  int number = [value intValue];
  return static_cast<int8_t>(number != 0 ? number : [value boolValue]);
}

void unbox_bytes(id value, const char *encoding, void *destination) {
  EncodedType type = parse_type(encoding);
  if (type.code == _C_LNG_DBL && [value isKindOfClass:[NSNumber class]]) {
    *static_cast<long double *>(destination) = [value doubleValue];
    return;
  }
  if (![value isKindOfClass:[NSValue class]] || parse_type([value objCType]).size != type.size) {
    raise_invalid_argument("Cannot use %@ as a value of the type %s.", value, encoding);
  }
  [value getValue:destination];
}

Ref<NSString *> encoding_without_names(const char *encoding) {
  std::string plain;
  bool is_quoted = false;
  for (char character : std::string_view(encoding)) {
    if (character == '"') {
      is_quoted = !is_quoted;
    } else if (!is_quoted) {
      plain.push_back(character);
    }
  }
  return adopt(make_utf8_string(plain));
}

}  // namespace graft
