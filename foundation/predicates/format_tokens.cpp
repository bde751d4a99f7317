// The lexer of predicate formats.
#include "foundation/predicates/format_tokens.h"

namespace graft {
namespace {

bool is_format_digit(char16_t unit) { return unit >= '0' && unit <= '9'; }

bool starts_format_word(char16_t unit) {
  char16_t lower = unit | 0x20;
  return (lower >= 'a' && lower <= 'z') || unit == '_' || unit == '@' || unit > 0x7f;
}

size_t end_of_word(Text format, size_t at, bool takes_dots) {
  while (starts_format_word(format.peek(at)) || is_format_digit(format.peek(at)) ||
         (takes_dots && format.peek(at) == '.' && starts_format_word(format.peek(at + 1)))) {
    ++at;
  }
  return at;
}

// Takes in any letters too, and leaves it to the parser to refuse "1x".
size_t end_of_number(Text format, size_t at) {
  bool is_hexadecimal = (format.peek(at + 1) | 0x20) == 'x';
  for (;; ++at) {
    at = end_of_word(format, at, false);
    char16_t next = format.peek(at);
    bool is_exponent_sign =
        (next == '+' || next == '-') && !is_hexadecimal && (format[at - 1] | 0x20) == 'e';
    if (next != '.' && !is_exponent_sign) return at;
  }
}

size_t end_of_symbol(Text format, size_t at) {
  for (const char *pair : {"==", "!=", "<>", "<=", "=<", ">=", "=>", "&&", "||", "**"}) {
    if (format.from(at).starts_with(pair)) return at + 2;
  }
  return at + 1;
}

}  // namespace

bool FormatToken::is(std::string_view spelling) const {
  if ((kind != Kind::kWord && kind != Kind::kSymbol) || text.size() != spelling.size())
    return false;
  for (size_t i = 0; i < spelling.size(); ++i) {
    char16_t unit = text[i];
    if ((unit >= 'a' && unit <= 'z' ? unit - 0x20 : unit) != spelling[i]) return false;
  }
  return true;
}

std::optional<Buffer<FormatToken>> split_format(Text format) {
  using Kind = FormatToken::Kind;
  Buffer<FormatToken> tokens;
  size_t at = 0;
  auto take = [&](Kind kind, size_t begin, size_t end) {
    tokens.push_back({kind, format.slice(begin, end)});
    at = end;
  };
  while (at < format.size()) {
    char16_t first = format[at];
    char16_t second = format.peek(at + 1);
    if (first == ' ' || (first >= '\t' && first <= '\r')) {
      ++at;
    } else if (first == '"' || first == '\'') {
      size_t end = at + 1;
      while (end < format.size() && format[end] != first) end += format[end] == '\\' ? 2 : 1;
      if (end >= format.size()) return std::nullopt;
      take(Kind::kString, at + 1, end);
      ++at;
    } else if (is_format_digit(first) || (first == '.' && is_format_digit(second))) {
      take(Kind::kNumber, at, end_of_number(format, at));
    } else if (starts_format_word(first)) {
      take(Kind::kWord, at, end_of_word(format, at, true));
    } else if (first == '#' && starts_format_word(second)) {
      take(Kind::kEscapedWord, at + 1, end_of_word(format, at + 1, true));
    } else if (first == '$' && starts_format_word(second)) {
      take(Kind::kVariable, at + 1, end_of_word(format, at + 1, false));
    } else if (first == '%' && second != 0) {
      size_t end = at + 1;
      while (std::u16string_view(u"hlqz").contains(format.peek(end))) ++end;
      take(Kind::kSpecifier, at + 1, end < format.size() ? end + 1 : end);
    } else {
      take(Kind::kSymbol, at, end_of_symbol(format, at));
    }
  }
  tokens.push_back({Kind::kEnd, {}});
  return tokens;
}

}  // namespace graft
