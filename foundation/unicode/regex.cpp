// Compiling, matching and templates.
#include "foundation/unicode/regex.h"

#include <algorithm>

#include "foundation/support/per_thread.h"
#include "foundation/text/utf.h"
#include "foundation/unicode/icu_text.h"

#include <unicode/uregex.h>

namespace graft {
namespace {

// What a search of the range can read. Past opaque bounds, anchors look for a line's end at most.
TextRange readable_range(Text text, TextRange range, MatchOptions options) {
  constexpr size_t kMargin = 4;
  if (options.transparent_bounds) return {0, text.size()};
  return {range.begin - std::min(range.begin, kMargin), std::min(range.end + kMargin, text.size())};
}

// On UTF-16, ICU is faster and does not crash on `^` in empty text. But a long text is copied only
// if most of it is sure to be read.
bool is_worth_widening(TextRange readable, TextRange range, MatchOptions options) {
  constexpr size_t kShortText = 1024;
  return readable.size() <= kShortText ||
         (options.wants_every_match && !options.anchored && range.size() > readable.size() / 2);
}

}  // namespace

std::optional<Regex> Regex::compile(Text pattern, size_t options) {
  struct Compiled {
    std::u16string pattern;
    size_t options = 0;
    std::optional<Regex> regex;
  };
  struct Recent {
    Compiled patterns[8];
    size_t count = 0;
  };
  Recent &recent = PerThread<Recent>::get();
  for (const Compiled &each : recent.patterns) {
    if (each.regex && each.options == options && Text(each.pattern) == pattern) return each.regex;
  }
  std::u16string units = to_utf16(pattern);
  std::optional<Regex> regex = compile_anew(units, options);
  recent.patterns[recent.count++ % std::size(recent.patterns)] = {std::move(units), options, regex};
  return regex;
}

std::optional<Regex> Regex::compile_anew(std::u16string_view pattern, size_t options) {
  static constexpr uint32_t kFlagForOptionBit[] = {
      UREGEX_CASE_INSENSITIVE, UREGEX_COMMENTS,   UREGEX_LITERAL, UREGEX_DOTALL,
      UREGEX_MULTILINE,        UREGEX_UNIX_LINES, UREGEX_UWORD};
  uint32_t flags = 0;
  for (size_t bit = 0; bit < std::size(kFlagForOptionBit); bit++) {
    if ((options >> bit & 1) != 0) flags |= kFlagForOptionBit[bit];
  }
  UErrorCode status = U_ZERO_ERROR;
  RegexOwner compiled(
      ICU(uregex_open)(pattern.data(), icu_length(pattern.size()), flags, nullptr, &status),
      ICU(uregex_close));
  if (U_FAILURE(status)) return std::nullopt;
  const bool tests_boundaries = pattern.contains(u"\\b") || pattern.contains(u"\\B");
  return Regex(std::move(compiled), tests_boundaries);
}

size_t Regex::capture_count() const {
  UErrorCode status = U_ZERO_ERROR;
  return ICU(uregex_groupCount)(pattern_.get(), &status);
}

std::optional<size_t> Regex::group_named(Text name) const {
  std::u16string units = to_utf16(name);
  UErrorCode status = U_ZERO_ERROR;
  size_t group = ICU(uregex_groupNumberFromName)(pattern_.get(), units.data(),
                                                 icu_length(units.size()), &status);
  return U_SUCCESS(status) ? std::optional(group) : std::nullopt;
}

RegexMatcher::RegexMatcher(const Regex &regex, Text text, TextRange range, MatchOptions options)
    : text_(text),
      range_(range),
      readable_(readable_range(text, range, options)),
      matcher_(nullptr, ICU(uregex_close)),
      groups_(regex.capture_count() + 1),
      anchored_(options.anchored) {
  constexpr int32_t kBacktrackingLimit = 256 << 20;
  // From inside a surrogate pair, ICU would backtrack past the start of the text.
  if (range.size() != 0 && splits_surrogate_pair(text, range.begin)) ++range_.begin;
  position_ = range_.begin;
  UErrorCode status = U_ZERO_ERROR;
  matcher_.reset(ICU(uregex_clone)(regex.pattern_.get(), &status));
  ICU(uregex_setStackLimit)(matcher_.get(), kBacktrackingLimit, &status);
  check_icu_status(status);
  if (!text.is_wide() && is_worth_widening(readable_, range, options)) {
    start_on_wide_copy();
  } else {
    start_on(text);
    doubts_end_ = !text.is_wide() && regex.tests_boundaries_ &&
                  (!options.transparent_bounds || range.end == text.size());
  }
  ICU(uregex_useTransparentBounds)(matcher_.get(), static_cast<UBool>(options.transparent_bounds),
                                   &status);
  ICU(uregex_useAnchoringBounds)(matcher_.get(), static_cast<UBool>(options.anchoring_bounds),
                                 &status);
  check_icu_status(status);
}

void RegexMatcher::start_on(Text text) {
  UErrorCode status = U_ZERO_ERROR;
  ICU(uregex_setUText)(matcher_.get(), IcuText(text).get(), &status);
  ICU(uregex_setRegion)(matcher_.get(), icu_length(range_.begin - origin_),
                        icu_length(range_.end - origin_), &status);
  check_icu_status(status);
  searches_ = 0;
}

void RegexMatcher::start_on_wide_copy() {
  // ICU reads the unit after an empty range.
  widened_.resize(icu_length(readable_.size()) + size_t{1});
  text_.slice(readable_).copy_to(widened_.data());
  origin_ = readable_.begin;
  doubts_end_ = false;
  start_on(Text(widened_.data(), readable_.size(), true));
}

bool RegexMatcher::search() {
  UErrorCode status = U_ZERO_ERROR;
  const bool found =
      (anchored_ && searches_ == 0 ? ICU(uregex_lookingAt)(matcher_.get(), -1, &status)
                                   : ICU(uregex_findNext)(matcher_.get(), &status)) != 0;
  ++searches_;
  check_icu_status(status);
  return found;
}

bool RegexMatcher::next() {
  bool found = search();
  if (doubts_end_ && hit_end()) {
    const size_t searches = searches_;
    start_on_wide_copy();
    while (searches_ < searches) found = search();
  }
  if (!found) return false;
  UErrorCode status = U_ZERO_ERROR;
  for (int32_t group = 0; group < static_cast<int32_t>(groups_.size()); group++) {
    int32_t begin = ICU(uregex_start)(matcher_.get(), group, &status);
    size_t end = ICU(uregex_end)(matcher_.get(), group, &status);
    groups_[group] =
        begin < 0 ? std::nullopt : std::optional(TextRange{origin_ + begin, origin_ + end});
  }
  if (anchored_ && match().begin != position_) return false;
  // For `^`, ICU tries the line that follows an empty range.
  if (match().begin > range_.end) return false;
  position_ = match().end;
  return true;
}

bool RegexMatcher::hit_end() const {
  UErrorCode status = U_ZERO_ERROR;
  return ICU(uregex_hitEnd)(matcher_.get(), &status) != 0;
}

bool RegexMatcher::required_end() const {
  UErrorCode status = U_ZERO_ERROR;
  return ICU(uregex_requireEnd)(matcher_.get(), &status) != 0;
}

void expand_template(Text pattern, Text text, const RegexGroups &groups, TextBuffer &out) {
  for (size_t index = 0; index < pattern.size();) {
    if (pattern[index] == '$' && is_ascii_digit(pattern.peek(index + 1))) {
      // A group's number has no more digits than the last group's.
      size_t group = 0;
      size_t last = groups.size() - 1;
      index++;
      do {
        group = group * 10 + (pattern[index++] - '0');
        last /= 10;
      } while (last > 0 && is_ascii_digit(pattern.peek(index)));
      if (group < groups.size()) out.append(text.slice(groups[group].value_or(TextRange{0, 0})));
      continue;
    }
    if (pattern[index] == '\\') ++index;
    if (index == pattern.size()) break;
    out.append(pattern.slice(index, index + 1));
    index++;
  }
}

}  // namespace graft
