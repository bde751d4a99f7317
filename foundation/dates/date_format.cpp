// DateFormat.
#include "foundation/dates/date_format.h"

#include <unicode/udatpg.h>

namespace graft {

static UDateFormat *open_date_format(const DateFormatSettings &settings) {
  bool has_pattern =
      settings.pattern || (settings.date_style == UDAT_NONE && settings.time_style == UDAT_NONE);
  std::u16string pattern = settings.pattern.value_or(u"");
  UErrorCode status = U_ZERO_ERROR;
  UDateFormat *format =
      ICU(udat_open)(has_pattern ? UDAT_PATTERN : settings.time_style,
                     has_pattern ? UDAT_PATTERN : settings.date_style, settings.locale.c_str(),
                     u"GMT", -1, pattern.c_str(), icu_length(pattern.size()), &status);
  check_icu_status(status);
  return format;
}

DateFormat::DateFormat(const DateFormatSettings &settings, Calendar calendar)
    : format_(open_date_format(settings), ICU(udat_close)), calendar_(std::move(calendar)) {
  ICU(ucal_setAttribute)(calendar_.icu(), UCAL_LENIENT, settings.is_lenient);
  ICU(udat_setCalendar)(format_.get(), calendar_.icu());
  ICU(udat_setLenient)(format_.get(), settings.is_lenient);
}

std::u16string DateFormat::pattern() const {
  return icu_string(32, [&](UChar *buffer, int32_t capacity, UErrorCode *status) {
    return ICU(udat_toPattern)(format_.get(), false, buffer, capacity, status);
  });
}

std::vector<std::u16string> DateFormat::symbols(UDateFormatSymbolType type) const {
  std::vector<std::u16string> symbols;
  for (int32_t index = 0; index < ICU(udat_countSymbols)(format_.get(), type); index++) {
    symbols.push_back(icu_string(16, [&](UChar *buffer, int32_t capacity, UErrorCode *status) {
      return ICU(udat_getSymbols)(format_.get(), type, index, buffer, capacity, status);
    }));
  }
  // ICU counts weekdays from one, and leaves the first empty.
  std::erase(symbols, u"");
  return symbols;
}

std::u16string DateFormat::format(double time) const {
  UErrorCode failure = U_ZERO_ERROR;
  return icu_string(64, failure, [&](UChar *buffer, int32_t capacity, UErrorCode *status) {
    return ICU(udat_format)(format_.get(), icu_time(time), buffer, capacity, nullptr, status);
  });
}

std::optional<double> DateFormat::parse(std::u16string_view text,
                                        std::optional<double> default_time) const {
  Calendar calendar = calendar_;
  if (default_time) {
    calendar.move_to(*default_time).field(UCAL_YEAR);
  } else {
    ICU(ucal_clear)(calendar.icu());
    ICU(ucal_set)(calendar.icu(), UCAL_YEAR, 2000);
  }
  UErrorCode status = U_ZERO_ERROR;
  int32_t length = icu_length(text.size());
  int32_t position = 0;
  ICU(udat_parseCalendar)(format_.get(), calendar.icu(), text.data(), length, &position, &status);
  UDate time = ICU(ucal_getMillis)(calendar.icu(), &status);
  if (U_FAILURE(status) || position != length) return std::nullopt;
  return time_from_icu(time);
}

std::u16string pattern_for_template(std::u16string_view fields, const char *locale) {
  UErrorCode failure = U_ZERO_ERROR;
  IcuOwner<UDateTimePatternGenerator> generator(ICU(udatpg_open)(locale, &failure),
                                                ICU(udatpg_close));
  return icu_string(32, failure, [&](UChar *buffer, int32_t capacity, UErrorCode *status) {
    return ICU(udatpg_getBestPattern)(generator.get(), fields.data(), icu_length(fields.size()),
                                      buffer, capacity, status);
  });
}

}  // namespace graft
