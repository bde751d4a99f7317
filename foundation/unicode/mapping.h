// Case mapping, normalization, folding and transliteration. Each appends its result to `out`.
#pragma once

#include <string>

#include "foundation/text/utf.h"

namespace graft {

enum class LetterCase { kLower, kUpper, kCapitalized };
enum class NormalForm { kNFC, kNFD, kNFKC, kNFKD };

// The distinctions that a comparison or search disregards.
struct Folding {
  bool composition = false;
  bool letter_case = false;
  bool diacritics = false;
  bool width = false;

  bool is_literal() const { return !composition && !letter_case && !diacritics && !width; }
};

// An empty locale means rules for no language in particular.
void map_case(Text text, LetterCase letter_case, const std::string &locale, TextBuffer &out);
void normalize(Text text, NormalForm form, TextBuffer &out);
// The result is decomposed if composition or diacritics are disregarded.
void fold(Text text, Folding folding, TextBuffer &out);
// False if ICU has no such transform.
bool transliterate(Text text, Text transform, bool reverse, TextBuffer &out);

// The unit that folded text starts with if the text starts with this one, which is not a combining
// mark. Zero where that cannot be told. It lets searches pass over most text without folding it.
char16_t first_folded_unit_beyond_ascii(char16_t unit, Folding folding);
inline char16_t first_folded_unit(char16_t unit, Folding folding) {
  if (unit >= 0x80) return first_folded_unit_beyond_ascii(unit, folding);
  return folding.letter_case ? ascii_lower(unit) : unit;
}

// Whether the character belongs with the one before it, so that no match may end between them.
bool extends_previous_character(char32_t code_point);

// Whether the text before and after `index` can be folded separately.
inline bool can_part_at(Text text, size_t index) {
  if (index == 0 || text.peek(index) < 0x300) return true;
  return !splits_surrogate_pair(text, index) &&
         !extends_previous_character(next_code_point(text, index));
}

}  // namespace graft
