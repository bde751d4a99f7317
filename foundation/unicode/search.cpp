// Matches are tried one character, with its marks, at a time, folding only as far as they get.
#include "foundation/unicode/search.h"

#include <algorithm>

#include "foundation/text/utf.h"

namespace graft {
namespace {

struct PrefixMatch {
  size_t text_length = 0;
  size_t folded_length = 0;
};

// The longest start of `text` that folds to a start of `folded`.
PrefixMatch match_prefix(Text text, Text folded, Folding folding) {
  PrefixMatch match;
  while (match.text_length < text.size() && match.folded_length < folded.size()) {
    size_t end = match.text_length + 1;
    while (!folding.is_literal() && !can_part_at(text, end)) end++;
    char16_t unit = text[match.text_length];
    // Folding leaves alone a unit that it has produced.
    bool folds_simply = unit < 0x80 || folding.is_literal() || unit == folded[match.folded_length];
    if (end == match.text_length + 1 && folds_simply) {
      if ((folding.letter_case ? ascii_lower(unit) : unit) != folded[match.folded_length]) break;
      match.folded_length++;
    } else {
      TextBuilder character;
      fold(text.slice(match.text_length, end), folding, character);
      if (!folded.from(match.folded_length).starts_with(character.text())) break;
      match.folded_length += character.size();
    }
    match.text_length = end;
  }
  return match;
}

}  // namespace

Searcher::Searcher(Text sought, SearchOptions options) : options_(options) {
  fold(sought, options.folding, sought_);
}

std::optional<TextRange> Searcher::find(Text text, TextRange range) const {
  std::optional<TextRange> found = find_in(text.slice(range));
  if (!found) return found;
  return TextRange{range.begin + found->begin, range.begin + found->end};
}

std::optional<TextRange> Searcher::find_in(Text text) const {
  if (sought_.size() == 0) return std::nullopt;
  if (!text.is_wide()) {
    if (sought_.text().is_wide()) return std::nullopt;
    if (!options_.folding.letter_case && !options_.anchored) return find_ascii(text.narrow());
  }
  char16_t first_sought = sought_.text()[0];
  size_t characters_passed = 0;
  for (size_t step = 0; step < text.size(); step++) {
    if (!options_.anchored) {
      step = text.visit([&](auto units) {
        auto may_start = [first_sought, folding = options_.folding](char16_t unit) {
          char16_t first = first_folded_unit(unit, folding);
          return first == first_sought || first == 0;
        };
        return options_.backwards
                   ? std::find_if(units.rbegin() + step, units.rend(), may_start) - units.rbegin()
                   : std::find_if(units.begin() + step, units.end(), may_start) - units.begin();
      });
      if (step == text.size()) break;
    }
    size_t begin = options_.backwards ? text.size() - 1 - step : step;
    if (!options_.folding.is_literal() && !can_part_at(text, begin)) continue;
    size_t end = begin + match_length(text.from(begin));
    bool must_reach_end = options_.anchored && options_.backwards;
    if (end > begin && (!must_reach_end || end == text.size())) return TextRange{begin, end};
    // Each character folds to at least one unit, which bounds how far back a suffix can start.
    if (options_.anchored && (!options_.backwards || ++characters_passed == sought_.size())) break;
  }
  return std::nullopt;
}

std::optional<TextRange> Searcher::find_ascii(std::string_view text) const {
  std::string_view sought = sought_.text().narrow();
  size_t begin = std::string_view::npos;
  if (options_.backwards) {
    begin = text.rfind(sought);
  } else if (const void *found = memmem(text.data(), text.size(), sought.data(), sought.size())) {
    begin = static_cast<const char *>(found) - text.data();
  }
  if (begin == std::string_view::npos) return std::nullopt;
  return TextRange{begin, begin + sought.size()};
}

size_t Searcher::match_length(Text text) const {
  PrefixMatch match = match_prefix(text, sought_.text(), options_.folding);
  return match.folded_length == sought_.size() ? match.text_length : 0;
}

size_t common_prefix_length(Text text, Text other, Folding folding) {
  TextBuilder folded;
  fold(other, folding, folded);
  PrefixMatch match = match_prefix(text, folded.text(), folding);
  // Matching again without the last character of `other` keeps it from being parted from its marks.
  size_t whole = match.folded_length;
  while (!folding.is_literal() && !can_part_at(folded.text(), whole)) whole--;
  if (whole != match.folded_length)
    match = match_prefix(text, folded.text().slice(0, whole), folding);
  return match.text_length - (splits_surrogate_pair(text, match.text_length) ? 1 : 0);
}

}  // namespace graft
