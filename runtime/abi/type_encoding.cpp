#include "runtime/abi/type_encoding.h"

#include <cstring>

namespace graft {
namespace {

constexpr const char *kDigits = "0123456789";
// Qualifiers, and the letters that make a pointer, complex, atomic or vector type of what follows.
constexpr const char *kPrefixes = "rnNoORV^jA!";
constexpr std::string_view kScalars = "cCsSiIlLqQtTfdDBv*#:?% ";

const char *skip_quoted(const char *quote) {
  const char *closing = std::strchr(quote + 1, '"');
  return closing ? closing + 1 : nullptr;
}

// A C++ type's name can hold any punctuation, so only the opening kind of bracket is counted.
const char *skip_bracketed(const char *cursor, char closing) {
  const char opening = *cursor;
  unsigned depth = 0;
  for (; *cursor; ++cursor) {
    if (*cursor == opening && ++depth > kMaxBracketNesting) return nullptr;
    if (*cursor == closing && --depth == 0) return cursor + 1;
  }
  return nullptr;
}

const char *skip_object(const char *after_at_sign) {
  const char *cursor = after_at_sign;
  if (*cursor == '"') return skip_quoted(cursor);
  if (*cursor != '?') return cursor;
  ++cursor;
  return *cursor == '<' ? skip_bracketed(cursor, '>') : cursor;
}

const char *skip_type(const char *cursor) {
  cursor += std::strspn(cursor, kPrefixes);
  switch (*cursor) {
    case '@':
      return skip_object(cursor + 1);
    case '[':
      return skip_bracketed(cursor, ']');
    case '{':
      return skip_bracketed(cursor, '}');
    case '(':
      return skip_bracketed(cursor, ')');
    case 'b':
      return cursor + 1 + std::strspn(cursor + 1, kDigits);
    default:
      return kScalars.contains(*cursor) ? cursor + 1 : nullptr;
  }
}

}  // namespace

std::string_view first_type(const char *encoding) {
  const char *end = skip_type(encoding);
  return end ? std::string_view(encoding, end) : std::string_view();
}

std::string_view MethodTypes::next() {
  const std::string_view type = first_type(rest_);
  if (type.empty()) return type;
  // Each type is followed by a frame offset, which means nothing on a modern processor.
  rest_ += type.size();
  rest_ += std::strspn(rest_, "+-");
  rest_ += std::strspn(rest_, kDigits);
  return type;
}

}  // namespace graft
