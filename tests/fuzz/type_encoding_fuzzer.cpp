// Reads arbitrary text as type encodings, the runtime's way and Foundation's.
#include <bit>
#include <cstdlib>
#include <string>

#include "foundation/invocation/type_encoding.h"
#include "foundation/support/raise.h"
#include "runtime/abi/type_encoding.h"

// Only parse_type_or_raise() raises, and nothing here calls it.
void graft::raise_invalid_argument(const char *, ...) { abort(); }

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const std::string text(reinterpret_cast<const char *>(data), size);
  const char *end = text.c_str() + text.size();

  graft::MethodTypes types(text.c_str());
  for (std::string_view type = types.next(); !type.empty(); type = types.next()) {
    if (type.end() > end || graft::first_type(std::string(type).c_str()) != type) abort();
  }

  for (const char *rest = text.c_str(); *rest;) {
    const graft::EncodedType type = graft::parse_type(rest);
    if (type.end < rest || type.end > end) abort();
    if (type.error) break;
    if (type.end == rest || type.size > graft::kMaxTypeSize) abort();
    if (!std::has_single_bit(type.alignment) || type.size % type.alignment != 0) abort();
    rest = graft::skip_frame_offset(type.end);
  }
  return 0;
}
