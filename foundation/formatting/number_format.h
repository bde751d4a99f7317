// An ICU number format. One thread may use it at a time.
#pragma once

#include "foundation/unicode/icu.h"

#include <unicode/unum.h>

#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace graft {

struct NumberFormatSettings {
  std::string locale;
  UNumberFormatStyle style = UNUM_PATTERN_DECIMAL;
  std::optional<std::u16string> pattern;
  // Each overrides what the style or the pattern says. Attributes are in the order that they were
  // set, because a minimum moves its maximum, and the reverse.
  std::vector<std::pair<UNumberFormatAttribute, int32_t>> attributes;
  std::map<UNumberFormatTextAttribute, std::u16string> texts;
  std::map<UNumberFormatSymbol, std::u16string> symbols;

  void set(UNumberFormatAttribute attribute, int32_t value);
};

// Numbers pass as decimal text, such as "-1.5E+3", so that none loses digits.
class NumberFormat {
 public:
  explicit NumberFormat(const NumberFormatSettings &settings);

  std::u16string pattern() const;
  int32_t get(UNumberFormatAttribute attribute) const;
  std::u16string get(UNumberFormatTextAttribute attribute) const;
  std::u16string get(UNumberFormatSymbol symbol) const;

  std::u16string format(int64_t number) const;
  std::u16string format(double number) const;
  std::u16string format(std::string_view decimal) const;
  std::optional<std::string> parse(std::u16string_view text) const;

 private:
  IcuOwner<UNumberFormat> format_;
};

}  // namespace graft
