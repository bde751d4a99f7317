// An ICU date format with its calendar. One thread may use it at a time.
#pragma once

#include "foundation/dates/calendar.h"

#include <unicode/udat.h>

#include <vector>

namespace graft {

struct DateFormatSettings {
  std::string locale;
  // If there is none, the styles decide.
  std::optional<std::u16string> pattern;
  UDateFormatStyle date_style = UDAT_NONE;
  UDateFormatStyle time_style = UDAT_NONE;
  bool is_lenient = false;
};

class DateFormat {
 public:
  DateFormat(const DateFormatSettings &settings, Calendar calendar);

  std::u16string pattern() const;
  std::vector<std::u16string> symbols(UDateFormatSymbolType type) const;

  std::u16string format(double time) const;
  // Fields that the text lacks are those of `default_time`, or of the start of 2000.
  std::optional<double> parse(std::u16string_view text, std::optional<double> default_time) const;

 private:
  IcuOwner<UDateFormat> format_;
  Calendar calendar_;
};

// The locale's pattern for a template such as "yMMMd".
std::u16string pattern_for_template(std::u16string_view fields, const char *locale);

}  // namespace graft
