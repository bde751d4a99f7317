// Lines are found here, and the rest by ICU's break iterators.
#include "foundation/unicode/segments.h"

#include "foundation/text/utf.h"
#include "foundation/unicode/icu_text.h"

#include <unicode/ubrk.h>
#include <unicode/uchar.h>

namespace graft {
namespace {

bool is_terminator(char16_t unit, SegmentKind kind) {
  if (unit == '\n' || unit == '\r' || unit == 0x2029) return true;
  return kind == SegmentKind::kLine && (unit == 0x85 || unit == 0x2028);
}

bool splits_crlf(Text text, size_t index) {
  return index > 0 && text[index - 1] == '\r' && text.peek(index) == '\n';
}

Segment rest_of_line(Text text, size_t begin, SegmentKind kind) {
  size_t end = begin;
  while (end < text.size() && !is_terminator(text[end], kind)) end++;
  size_t terminator = end == text.size() ? 0 : splits_crlf(text, end + 1) ? 2 : 1;
  return {{begin, end}, {begin, end + terminator}};
}

// Units of which two side by side are separate characters, unless they are CR and LF. Filled as
// units are met. Racing threads store the same value.
constinit std::atomic<bool> known_alone[0x10000];

bool is_known_alone(char16_t unit) { return known_alone[unit].load(std::memory_order_relaxed); }

bool stands_alone(char16_t unit) {
  constexpr char16_t kFirstCombiningMark = 0x300;
  if (is_known_alone(unit)) return true;
  if (is_surrogate(unit)) return false;
  if (unit >= kFirstCombiningMark) {
    int32_t kind = ICU(u_getIntPropertyValue)(unit, UCHAR_GRAPHEME_CLUSTER_BREAK);
    if (kind != U_GCB_OTHER && kind != U_GCB_LV && kind != U_GCB_LVT) return false;
  }
  known_alone[unit].store(true, std::memory_order_relaxed);
  return true;
}

// Whether the unit at `index` and its neighbours all pass the test.
template <typename Test>
bool all_around(std::u16string_view units, size_t index, Test test) {
  return test(units[index]) && (index + 1 == units.size() || test(units[index + 1])) &&
         (index == 0 || test(units[index - 1]));
}

IcuOwner<UBreakIterator> open_breaks(UBreakIteratorType type, const char *locale) {
  UErrorCode status = U_ZERO_ERROR;
  IcuOwner<UBreakIterator> breaks(ICU(ubrk_open)(type, locale, nullptr, 0, &status),
                                  ICU(ubrk_close));
  check_icu_status(status);
  return breaks;
}

void set_break_text(UBreakIterator *breaks, Text text) {
  UErrorCode status = U_ZERO_ERROR;
  ICU(ubrk_setUText)(breaks, IcuText(text).get(), &status);
  check_icu_status(status);
}

std::vector<Segment> split_at_breaks(Text text, UBreakIteratorType type,
                                     const std::string &locale) {
  IcuOwner<UBreakIterator> breaks = open_breaks(type, locale.c_str());
  set_break_text(breaks.get(), text);
  std::vector<Segment> segments;
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    end = ICU(ubrk_next)(breaks.get());
    if (type == UBRK_WORD && ICU(ubrk_getRuleStatus)(breaks.get()) < UBRK_WORD_NONE_LIMIT) {
      if (!segments.empty()) segments.back().enclosing.end = end;
    } else if (type == UBRK_CHARACTER && splits_crlf(text, begin + 1)) {
      // macOS counts CR LF as two characters.
      for (size_t i : {begin, begin + 1}) segments.push_back({{i, i + 1}, {i, i + 1}});
    } else {
      segments.push_back({{begin, end}, {segments.empty() ? 0 : begin, end}});
    }
  }
  return segments;
}

[[gnu::noinline]] TextRange search_for_character(Text text, size_t index) {
  bool is_newline = text[index] == '\r' || text[index] == '\n';
  if (is_newline || all_around(text.wide(), index, stands_alone)) return {index, index + 1};

  thread_local IcuOwner<UBreakIterator> breaks = open_breaks(UBRK_CHARACTER, "");
  set_break_text(breaks.get(), text);
  size_t end = ICU(ubrk_following)(breaks.get(), static_cast<int32_t>(index));
  return {static_cast<size_t>(ICU(ubrk_previous)(breaks.get())), end};
}

}  // namespace

std::vector<Segment> split_into_segments(Text text, SegmentKind kind, const std::string &locale) {
  if (kind == SegmentKind::kWord) return split_at_breaks(text, UBRK_WORD, locale);
  if (kind == SegmentKind::kSentence) return split_at_breaks(text, UBRK_SENTENCE, locale);
  if (kind == SegmentKind::kCharacter && !text.is_ascii())
    return split_at_breaks(text, UBRK_CHARACTER, locale);
  std::vector<Segment> segments;
  for (size_t begin = 0; begin < text.size(); begin = segments.back().enclosing.end) {
    TextRange unit{begin, begin + 1};
    segments.push_back(kind == SegmentKind::kCharacter ? Segment{unit, unit}
                                                       : rest_of_line(text, begin, kind));
  }
  return segments;
}

Segment lines_around(Text text, TextRange range, SegmentKind kind) {
  auto outside_crlf = [&](size_t index) { return splits_crlf(text, index) ? index - 1 : index; };
  size_t begin = outside_crlf(range.begin);
  while (begin > 0 && !is_terminator(text[begin - 1], kind)) begin--;
  Segment last =
      rest_of_line(text, outside_crlf(range.size() > 0 ? range.end - 1 : range.end), kind);
  return {{begin, last.contents.end}, {begin, last.enclosing.end}};
}

TextRange wide_character_around(Text text, size_t index) {
  if (all_around(text.wide(), index, is_known_alone)) return {index, index + 1};
  return search_for_character(text, index);
}

}  // namespace graft
