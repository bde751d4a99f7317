// Divides text into lines, paragraphs, composed characters, words or sentences.
#pragma once

#include <string>
#include <vector>

#include "foundation/text/text.h"

namespace graft {

// In the order of NSStringEnumerationOptions.
enum class SegmentKind { kLine, kParagraph, kCharacter, kWord, kSentence };

struct Segment {
  TextRange contents;
  TextRange enclosing;  // With its terminator or the separators after it.
};

std::vector<Segment> split_into_segments(Text text, SegmentKind kind, const std::string &locale);

// The whole lines or paragraphs that the range touches.
Segment lines_around(Text text, TextRange range, SegmentKind kind);

TextRange wide_character_around(Text text, size_t index);

// The grapheme cluster that holds the unit at `index`.
inline TextRange character_around(Text text, size_t index) {
  return text.is_wide() ? wide_character_around(text, index) : TextRange{index, index + 1};
}

}  // namespace graft
