// NumberFormat.
#include "foundation/formatting/number_format.h"

#include <math.h>

#include "foundation/support/raise.h"

namespace graft {

void NumberFormatSettings::set(UNumberFormatAttribute attribute, int32_t value) {
  std::erase_if(attributes, [=](const auto &earlier) { return earlier.first == attribute; });
  attributes.emplace_back(attribute, value);
}

static UNumberFormat *open_number_format(const NumberFormatSettings &settings) {
  std::u16string pattern = settings.pattern.value_or(u"0");
  UErrorCode status = U_ZERO_ERROR;
  UNumberFormat *format =
      ICU(unum_open)(settings.pattern ? UNUM_PATTERN_DECIMAL : settings.style, pattern.c_str(),
                     icu_length(pattern.size()), settings.locale.c_str(), nullptr, &status);
  if (U_FAILURE(status) && settings.pattern)
    raise_invalid_argument("A number formatter's pattern is malformed (%s)",
                           ICU(u_errorName)(status));
  check_icu_status(status);
  return format;
}

NumberFormat::NumberFormat(const NumberFormatSettings &settings)
    : format_(open_number_format(settings), ICU(unum_close)) {
  // A style that spells numbers out has no use for these, and refuses them.
  for (const auto &[attribute, text] : settings.texts) {
    UErrorCode ignored = U_ZERO_ERROR;
    ICU(unum_setTextAttribute)(format_.get(), attribute, text.c_str(), -1, &ignored);
  }
  for (const auto &[symbol, text] : settings.symbols) {
    UErrorCode ignored = U_ZERO_ERROR;
    ICU(unum_setSymbol)(format_.get(), symbol, text.c_str(), -1, &ignored);
  }
  for (const auto &[attribute, value] : settings.attributes)
    ICU(unum_setAttribute)(format_.get(), attribute, value);
}

// The text that an ICU function writes after its own arguments, or none if it fails.
template <typename Function, typename... Arguments>
static std::u16string written_by(Function function, Arguments... arguments) {
  UErrorCode failure = U_ZERO_ERROR;
  return icu_string(32, failure, [&](UChar *buffer, int32_t capacity, UErrorCode *status) {
    if constexpr (requires { function(arguments..., buffer, capacity, status); }) {
      return function(arguments..., buffer, capacity, status);
    } else {
      return function(arguments..., buffer, capacity, nullptr, status);  // No field is tracked.
    }
  });
}

std::u16string NumberFormat::pattern() const {
  return written_by(ICU(unum_toPattern), format_.get(), false);
}

int32_t NumberFormat::get(UNumberFormatAttribute attribute) const {
  return ICU(unum_getAttribute)(format_.get(), attribute);
}

std::u16string NumberFormat::get(UNumberFormatTextAttribute attribute) const {
  return written_by(ICU(unum_getTextAttribute), format_.get(), attribute);
}

std::u16string NumberFormat::get(UNumberFormatSymbol symbol) const {
  return written_by(ICU(unum_getSymbol), format_.get(), symbol);
}

std::u16string NumberFormat::format(int64_t number) const {
  return written_by(ICU(unum_formatInt64), format_.get(), number);
}

std::u16string NumberFormat::format(double number) const {
  return written_by(ICU(unum_formatDouble), format_.get(), number);
}

std::u16string NumberFormat::format(std::string_view decimal) const {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the length comes next.
  return written_by(ICU(unum_formatDecimal), format_.get(), decimal.data(),
                    icu_length(decimal.size()));
}

std::optional<std::string> NumberFormat::parse(std::u16string_view text) const {
  // ICU takes quadratic time over a long number.
  constexpr size_t kLongestText = 10000;
  if (text.size() > kLongestText) return std::nullopt;
  int32_t length = icu_length(text.size());
  int32_t position = 0;
  UErrorCode failure = U_ZERO_ERROR;
  auto decimal =
      icu_string<std::string>(32, failure, [&](char *buffer, int32_t capacity, UErrorCode *status) {
        position = 0;
        return ICU(unum_parseDecimal)(format_.get(), text.data(), length, &position, buffer,
                                      capacity, status);
      });
  if (U_FAILURE(failure) || position != length) return std::nullopt;
  if (decimal != "Infinity" && decimal != "0") return decimal;
  // ICU's text for these two lacks the sign.
  UErrorCode ignored = U_ZERO_ERROR;
  double real = ICU(unum_parseDouble)(format_.get(), text.data(), length, nullptr, &ignored);
  return signbit(real) ? "-" + decimal : decimal;
}

}  // namespace graft
