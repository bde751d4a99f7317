// Finds one text in another, disregarding what a Folding says to.
#pragma once

#include <optional>

#include "foundation/unicode/mapping.h"

namespace graft {

struct SearchOptions {
  Folding folding;
  bool backwards = false;
  bool anchored = false;  // To the start of the range, or its end if backwards.
};

// Unless the search is literal, a match never parts a character from its combining marks. The cost
// of a search depends on how far away the match is, not on how long the text is.
class Searcher {
 public:
  Searcher(Text sought, SearchOptions options);

  // Empty text is never found.
  std::optional<TextRange> find(Text text, TextRange range) const;

 private:
  std::optional<TextRange> find_in(Text text) const;
  std::optional<TextRange> find_ascii(std::string_view text) const;
  size_t match_length(Text text) const;

  SearchOptions options_;
  TextBuilder sought_;  // Folded.
};

// How much of the start of `text` matches the start of `other`.
size_t common_prefix_length(Text text, Text other, Folding folding);

}  // namespace graft
