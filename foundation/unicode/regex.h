// Regular expressions, by ICU.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "foundation/support/allocator.h"
#include "foundation/text/text_buffer.h"

struct URegularExpression;

namespace graft {

using RegexOwner = std::unique_ptr<URegularExpression, void (*)(URegularExpression *)>;

// A compiled pattern, which any number of threads may match at once.
class Regex {
 public:
  // The options are NSRegularExpressionOptions. Nothing if the pattern is malformed.
  // Compiling costs many searches, so each thread keeps its last few patterns.
  static std::optional<Regex> compile(Text pattern, size_t options);

  size_t capture_count() const;
  std::optional<size_t> group_named(Text name) const;

 private:
  friend class RegexMatcher;

  Regex(RegexOwner pattern, bool tests_boundaries)
      : pattern_(std::move(pattern)), tests_boundaries_(tests_boundaries) {}
  static std::optional<Regex> compile_anew(std::u16string_view pattern, size_t options);

  std::shared_ptr<URegularExpression> pattern_;
  bool tests_boundaries_;
};

// The whole match, then each capture group if it took part.
using RegexGroups = std::vector<std::optional<TextRange>>;

struct MatchOptions {
  bool anchored = false;  // Each match starts where the last ended.
  bool transparent_bounds = false;
  bool anchoring_bounds = true;
  bool wants_every_match = false;  // A hint.
};

// Steps through the matches in a range of text, which must outlive it.
class RegexMatcher {
 public:
  RegexMatcher(const Regex &regex, Text text, TextRange range, MatchOptions options);

  bool next();
  const RegexGroups &groups() const { return groups_; }
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): the whole match always takes part.
  TextRange match() const { return *groups_[0]; }
  bool hit_end() const;
  bool required_end() const;

 private:
  void start_on(Text text);
  void start_on_wide_copy();
  bool search();

  Text text_;
  TextRange range_;
  TextRange readable_;
  Buffer<char16_t> widened_;
  size_t origin_ = 0;  // Where the text that ICU has begins.
  RegexOwner matcher_;
  RegexGroups groups_;
  bool anchored_;
  // On narrow text, ICU can misjudge a word boundary at the end. A search that gets there is run
  // again on a wide copy.
  bool doubts_end_ = false;
  size_t position_ = 0;
  size_t searches_ = 0;
};

// Appends a template, in which $n stands for a group of `text` and a backslash escapes.
void expand_template(Text pattern, Text text, const RegexGroups &groups, TextBuffer &out);

// Appends `range` of the text, but calls `replace` in place of each match. Returns their number.
template <typename Replace>
size_t replace_matches(RegexMatcher &matcher, Text text, TextRange range, TextBuffer &out,
                       Replace replace) {
  size_t count = 0;
  for (; matcher.next(); count++) {
    out.append(text.slice(range.begin, matcher.match().begin));
    replace();
    range.begin = matcher.match().end;
  }
  out.append(text.slice(range));
  return count;
}

}  // namespace graft
