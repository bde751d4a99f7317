// Splits arbitrary key paths to the end, and checks that the pieces put the path back together.
#include <cstdint>
#include <cstdlib>
#include <string>

#include "foundation/key_value/key_path_syntax.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  std::string_view path(reinterpret_cast<const char *>(data), size);
  graft::KeyPathSyntax syntax = graft::parse_key_path(path);
  if (syntax.error != graft::KeyPathError::kNone) return 0;

  std::string rebuilt(syntax.first_key);
  for (size_t keys = 2; !syntax.rest.empty(); keys++) {
    graft::parse_collection_operator(syntax.first_key);
    syntax = graft::parse_key_path(syntax.rest);
    if (syntax.first_key.empty() || keys > graft::kMaxKeysInPath) abort();
    rebuilt.append(".").append(syntax.first_key);
  }
  if (rebuilt != path) abort();
  return 0;
}
