// Plain and localized comparison.
#include "foundation/unicode/comparison.h"

#include "foundation/text/utf.h"
#include "foundation/unicode/icu.h"

#include <unicode/ucol.h>

namespace graft {
namespace {

// Steps over a run of digits, and returns it without its leading zeros.
Text take_digit_run(Text text, size_t &index) {
  while (text.peek(index) == '0') index++;
  size_t begin = index;
  while (is_ascii_digit(text.peek(index))) index++;
  return text.slice(begin, index);
}

int compare_sizes(size_t left, size_t right) { return left == right ? 0 : left < right ? -1 : 1; }

int compare_units(Text left, Text right, bool ignore_ascii_case, bool numeric) {
  size_t i = 0;
  size_t j = 0;
  while (i < left.size() && j < right.size()) {
    if (numeric && is_ascii_digit(left[i]) && is_ascii_digit(right[j])) {
      Text first = take_digit_run(left, i);
      Text second = take_digit_run(right, j);
      if (first.size() != second.size()) return compare_sizes(first.size(), second.size());
      if (int order = compare_units(first, second, false, false)) return order;
      continue;
    }
    char16_t first = left[i++];
    char16_t second = right[j++];
    int order = ignore_ascii_case ? ascii_lower(first) - ascii_lower(second) : first - second;
    if (order != 0) return order;
  }
  return compare_sizes(left.size() - i, right.size() - j);
}

// Opening a collator costs many comparisons, so each thread keeps the last one it used.
UCollator *collator_for(Ordering ordering, const std::string &locale) {
  thread_local IcuOwner<UCollator> collator(nullptr, ICU(ucol_close));
  thread_local std::string collator_locale;
  UErrorCode status = U_ZERO_ERROR;
  if (!collator || collator_locale != locale) {
    collator.reset(ICU(ucol_open)(locale.c_str(), &status));
    collator_locale = locale;
    check_icu_status(status);
  }
  auto set = [&](UColAttribute attribute, UColAttributeValue value) {
    ICU(ucol_setAttribute)(collator.get(), attribute, value, &status);
  };
  Folding folding = ordering.folding;
  set(UCOL_NORMALIZATION_MODE, UCOL_ON);
  set(UCOL_STRENGTH, folding.diacritics                     ? UCOL_PRIMARY
                     : folding.letter_case || folding.width ? UCOL_SECONDARY
                                                            : UCOL_TERTIARY);
  set(UCOL_CASE_LEVEL,
      (folding.diacritics || folding.width) && !folding.letter_case ? UCOL_ON : UCOL_OFF);
  set(UCOL_NUMERIC_COLLATION, ordering.numeric ? UCOL_ON : UCOL_OFF);
  return collator.get();
}

}  // namespace

int compare_text(Text left, Text right, Ordering ordering) {
  bool ignore_case = ordering.folding.letter_case;
  if (!left.is_wide() && !right.is_wide()) {
    if (!ignore_case && !ordering.numeric) return left.narrow().compare(right.narrow());
    return compare_units(left, right, ignore_case, ordering.numeric);
  }
  if (ordering.folding.is_literal()) return compare_units(left, right, false, ordering.numeric);
  if (!ordering.numeric) {
    // Most pairs are settled by the first character in which they differ.
    size_t same = 0;
    while (same < left.size() && same < right.size() && left[same] == right[same]) same++;
    while (!can_part_at(left, same) || !can_part_at(right, same)) same--;
    left = left.from(same);
    right = right.from(same);
    char16_t left_unit = first_folded_unit(left.peek(0), ordering.folding);
    char16_t right_unit = first_folded_unit(right.peek(0), ordering.folding);
    if (left_unit != right_unit && left_unit != 0 && right_unit != 0) return left_unit - right_unit;
  }
  TextBuilder first;
  TextBuilder second;
  fold(left, ordering.folding, first);
  fold(right, ordering.folding, second);
  return compare_units(first.text(), second.text(), false, ordering.numeric);
}

int collate_text(Text left, Text right, Ordering ordering, const std::string &locale) {
  std::u16string first = to_utf16(left);
  std::u16string second = to_utf16(right);
  return ICU(ucol_strcoll)(collator_for(ordering, locale), first.data(), icu_length(first.size()),
                           second.data(), icu_length(second.size()));
}

}  // namespace graft
