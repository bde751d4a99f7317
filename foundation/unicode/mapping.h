// Case mapping, normalization, folding and transliteration. Each appends its result to `out`.
#pragma once

#include <string>

#include "foundation/text/text_buffer.h"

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

// Whether the character belongs with the one before it, so that no match may end between them.
bool extends_previous_character(char32_t code_point);

}  // namespace graft
