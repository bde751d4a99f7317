// Wildcard matching, which on a mismatch goes back only as far as the last `*`.
#include "foundation/predicates/wildcard.h"

#include <optional>

namespace graft {

bool matches_wildcard(Text text, Text pattern) {
  struct Position {
    size_t text = 0;
    size_t pattern = 0;
  } at;
  std::optional<Position> after_star;
  while (at.text < text.size()) {
    char16_t wanted = pattern.peek(at.pattern);
    bool is_escape = wanted == '\\' && at.pattern + 1 < pattern.size();
    if (wanted == '*') {
      ++at.pattern;
      after_star = at;
    } else if (wanted == '?') {
      bool is_pair = text[at.text] >> 10 == 0xd800 >> 10 && at.text + 1 < text.size();
      at = {at.text + 1 + is_pair, at.pattern + 1};
    } else if (at.pattern < pattern.size() && pattern[at.pattern + is_escape] == text[at.text]) {
      at = {at.text + 1, at.pattern + 1 + is_escape};
    } else if (after_star) {
      ++after_star->text;
      at = *after_star;
    } else {
      return false;
    }
  }
  while (pattern.peek(at.pattern) == '*') ++at.pattern;
  return at.pattern == pattern.size();
}

}  // namespace graft
