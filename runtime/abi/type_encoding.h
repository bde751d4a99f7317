// Splits type encodings, such as "v24@0:8{Point=ii}16", into their types.
#pragma once

#include <string_view>

namespace graft {

constexpr unsigned kMaxBracketNesting = 256;

// The first type, with its qualifiers. Empty if it is malformed or nests past kMaxBracketNesting.
std::string_view first_type(const char *encoding);

// A method's types in turn: the result, self, _cmd, and then its arguments.
class MethodTypes {
 public:
  explicit MethodTypes(const char *encoding) : rest_(encoding ? encoding : "") {}

  // Empty after the last type.
  std::string_view next();

 private:
  const char *rest_;
};

}  // namespace graft
