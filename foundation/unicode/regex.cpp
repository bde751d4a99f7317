// Compiling, matching and templates.
#include "foundation/unicode/regex.h"

#include "foundation/support/per_thread.h"
#include "foundation/text/utf.h"
#include "foundation/unicode/icu_text.h"

#include <unicode/uregex.h>

namespace graft {
namespace {

// On UTF-16, ICU is faster, does not crash on `^` in empty text, and is right about a second `\b`
// at the end. But a long text is copied only if most of it is sure to be read.
bool is_worth_widening(Text text, TextRange range, MatchOptions options) {
  constexpr size_t kShortText = 1024;
  return text.size() <= kShortText ||
         (options.wants_every_match && !options.anchored && range.size() > text.size() / 2);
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
  return Regex(std::move(compiled));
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
    : matcher_(nullptr, ICU(uregex_close)),
      groups_(regex.capture_count() + 1),
      anchored_(options.anchored),
      position_(range.begin),
      limit_(range.end) {
  constexpr int32_t kBacktrackingLimit = 256 << 20;
  if (!text.is_wide() && is_worth_widening(text, range, options)) {
    // ICU reads the unit after an empty range.
    widened_.resize(icu_length(text.size()) + size_t{1});
    text.copy_to(widened_.data());
    text = Text(widened_.data(), text.size(), true);
  }
  // From inside a surrogate pair, ICU would backtrack past the start of the text.
  if (range.size() != 0 && splits_surrogate_pair(text, range.begin)) position_ = ++range.begin;
  UErrorCode status = U_ZERO_ERROR;
  matcher_.reset(ICU(uregex_clone)(regex.pattern_.get(), &status));
  ICU(uregex_setStackLimit)(matcher_.get(), kBacktrackingLimit, &status);
  ICU(uregex_setUText)(matcher_.get(), IcuText(text).get(), &status);
  ICU(uregex_setRegion)(matcher_.get(), icu_length(range.begin), icu_length(range.end), &status);
  ICU(uregex_useTransparentBounds)
  (matcher_.get(), static_cast<UBool>(options.transparent_bounds), &status);
  ICU(uregex_useAnchoringBounds)
  (matcher_.get(), static_cast<UBool>(options.anchoring_bounds), &status);
  check_icu_status(status);
}

bool RegexMatcher::next() {
  UErrorCode status = U_ZERO_ERROR;
  URegularExpression *matcher = matcher_.get();
  bool found = (anchored_ && !started_ ? ICU(uregex_lookingAt)(matcher, -1, &status)
                                       : ICU(uregex_findNext)(matcher, &status)) != 0;
  started_ = true;
  check_icu_status(status);
  if (!found) return false;
  for (int32_t group = 0; group < static_cast<int32_t>(groups_.size()); group++) {
    int32_t begin = ICU(uregex_start)(matcher, group, &status);
    size_t end = ICU(uregex_end)(matcher, group, &status);
    groups_[group] =
        begin < 0 ? std::nullopt : std::optional(TextRange{static_cast<size_t>(begin), end});
  }
  if (anchored_ && match().begin != position_) return false;
  // For `^`, ICU tries the line that follows an empty range.
  if (match().begin > limit_) return false;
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
      if (group < groups.size() && groups[group]) out.append(text.slice(*groups[group]));
      continue;
    }
    if (pattern[index] == '\\' && ++index == pattern.size()) break;
    out.append(pattern.slice(index, index + 1));
    index++;
  }
}

}  // namespace graft
