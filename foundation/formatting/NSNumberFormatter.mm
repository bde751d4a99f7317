// NSNumberFormatter. Threads may share one once its settings are made.
#import <Foundation/NSNumberFormatter.h>

#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSLocale.h>

#include <charconv>

#include "foundation/dates/dates_internal.h"
#include "foundation/decimal/decimal.h"
#include "foundation/formatting/number_format.h"
#include "foundation/formatting/parsing.h"
#include "foundation/support/lock.h"
#include "foundation/support/ref.h"
#include "foundation/values/number_access.h"

// ICU writes no more digits than this on either side of the point.
static constexpr NSUInteger kMaxNumericSetting = 999;

template <typename Value>
static NSNumber *number_read_as(const std::string &text) {
  const char *end = text.data() + text.size();
  Value value = 0;
  auto [stop, failure] = std::from_chars(text.data(), end, value);
  return stop == end && failure == std::errc() ? graft::box_number(value) : nil;
}

// An integer where that is exact, and otherwise the nearest double.
static NSNumber *number_from_decimal_text(const std::string &text) {
  if (text == "-0") return @-0.0;
  if (NSNumber *integer = number_read_as<int64_t>(text)) return integer;
  NSNumber *real = number_read_as<double>(text);
  if (real.doubleValue < 0x1p63 || real.doubleValue > 0x1p64) return real;
  // ICU writes these with an exponent.
  return number_read_as<uint64_t>(graft::decimal_text(graft::parse_decimal(text))) ?: real;
}

@implementation NSNumberFormatter {
  graft::NumberFormatSettings _settings;
  NSNumberFormatterStyle _style;
  graft::Ref<NSLocale *> _chosenLocale;
  graft::Lock _lock;
  // Made on first use after a change of settings.
  std::optional<graft::NumberFormat> _format;
}

// The caller holds the lock.
- (const graft::NumberFormat &)graft_numberFormat {
  static constexpr UNumberFormatStyle kStyles[] = {
      UNUM_PATTERN_DECIMAL, UNUM_DECIMAL,  UNUM_CURRENCY, UNUM_PERCENT,
      UNUM_SCIENTIFIC,      UNUM_SPELLOUT, UNUM_ORDINAL};
  if (_format) return *_format;
  _settings.locale = graft::utf8_of(self.locale.localeIdentifier);
  _settings.style = kStyles[_style < std::size(kStyles) ? _style : NSNumberFormatterNoStyle];
  return _format.emplace(_settings);
}

+ (NSString *)localizedStringFromNumber:(NSNumber *)number
                            numberStyle:(NSNumberFormatterStyle)style {
  NSNumberFormatter *formatter = [[self new] autorelease];
  formatter.numberStyle = style;
  return [formatter stringFromNumber:number];
}

- (NSString *)stringFromNumber:(NSNumber *)number {
  return [self stringForObjectValue:number];
}

- (NSString *)stringForObjectValue:(id)number {
  if (![number isKindOfClass:[NSNumber class]]) return nil;
  auto written = [self](const auto &value) {
    std::lock_guard guard(_lock);
    std::u16string text = [self graft_numberFormat].format(value);
    return text.empty() ? nil : graft::string_from_utf16(text);
  };
  if ([number isKindOfClass:[NSDecimalNumber class]])
    return written(graft::utf8_of([number stringValue]));
  graft::Number value = graft::number_value(number);
  if (value.type() == graft::Number::Type::kHugeUnsigned)
    return written(std::to_string(value.as<uint64_t>()));
  return value.is_real() ? written(value.as<double>()) : written(value.as<int64_t>());
}

- (NSNumber *)numberFromString:(NSString *)string {
  std::u16string text = graft::utf16_copy_of(string);
  std::lock_guard guard(_lock);
  std::optional<std::string> decimal = [self graft_numberFormat].parse(text);
  if (!decimal) return nil;
  if (!self.generatesDecimalNumbers) return number_from_decimal_text(*decimal);
  NSDecimalNumber *number = [NSDecimalNumber decimalNumberWithString:@(decimal->c_str())];
  bool is_out_of_range = [number isEqual:NSDecimalNumber.notANumber] && decimal != "NaN";
  return is_out_of_range ? nil : number;
}

- (id)graft_objectFromString:(NSString *)string {
  return [self numberFromString:string];
}

- (NSNumberFormatterStyle)numberStyle {
  return _style;
}

- (void)setNumberStyle:(NSNumberFormatterStyle)style {
  _format.reset();
  _style = style;
}

- (NSLocale *)locale {
  return _chosenLocale.get() ?: NSLocale.currentLocale;
}

- (void)setLocale:(NSLocale *)locale {
  _format.reset();
  _chosenLocale = graft::Ref(locale);
}

- (NSString *)positiveFormat {
  std::lock_guard guard(_lock);
  return graft::string_from_utf16([self graft_numberFormat].pattern());
}

- (void)setPositiveFormat:(NSString *)pattern {
  _format.reset();
  _settings.pattern = pattern ? std::optional(graft::utf16_copy_of(pattern)) : std::nullopt;
}

// clang-format off
#define GRAFT_NUMERIC_SETTING(Type, getter, setter, attribute)       \
  - (Type)getter {                                                   \
    std::lock_guard guard(_lock);                                    \
    return static_cast<Type>(MAX([self graft_numberFormat].get(attribute), 0)); \
  }                                                                  \
  - (void)setter:(Type)value {                                       \
    _format.reset();                                                 \
    _settings.set(attribute, MIN(NSUInteger(value), kMaxNumericSetting)); \
  }

#define GRAFT_TEXT_SETTING(getter, setter, table, key)                 \
  - (NSString *)getter {                                               \
    std::lock_guard guard(_lock);                                      \
    return graft::string_from_utf16([self graft_numberFormat].get(key)); \
  }                                                                    \
  - (void)setter:(NSString *)text {                                    \
    _format.reset();                                                   \
    _settings.table.erase(key);                                        \
    if (text) _settings.table[key] = graft::utf16_copy_of(text);       \
  }

GRAFT_NUMERIC_SETTING(NSNumberFormatterRoundingMode, roundingMode, setRoundingMode, UNUM_ROUNDING_MODE)
GRAFT_NUMERIC_SETTING(NSUInteger, minimumIntegerDigits, setMinimumIntegerDigits, UNUM_MIN_INTEGER_DIGITS)
GRAFT_NUMERIC_SETTING(NSUInteger, maximumIntegerDigits, setMaximumIntegerDigits, UNUM_MAX_INTEGER_DIGITS)
GRAFT_NUMERIC_SETTING(NSUInteger, minimumFractionDigits, setMinimumFractionDigits, UNUM_MIN_FRACTION_DIGITS)
GRAFT_NUMERIC_SETTING(NSUInteger, maximumFractionDigits, setMaximumFractionDigits, UNUM_MAX_FRACTION_DIGITS)
GRAFT_NUMERIC_SETTING(NSUInteger, minimumSignificantDigits, setMinimumSignificantDigits, UNUM_MIN_SIGNIFICANT_DIGITS)
GRAFT_NUMERIC_SETTING(NSUInteger, maximumSignificantDigits, setMaximumSignificantDigits, UNUM_MAX_SIGNIFICANT_DIGITS)
GRAFT_NUMERIC_SETTING(NSUInteger, groupingSize, setGroupingSize, UNUM_GROUPING_SIZE)
GRAFT_NUMERIC_SETTING(BOOL, usesSignificantDigits, setUsesSignificantDigits, UNUM_SIGNIFICANT_DIGITS_USED)
GRAFT_NUMERIC_SETTING(BOOL, usesGroupingSeparator, setUsesGroupingSeparator, UNUM_GROUPING_USED)
GRAFT_NUMERIC_SETTING(BOOL, alwaysShowsDecimalSeparator, setAlwaysShowsDecimalSeparator, UNUM_DECIMAL_ALWAYS_SHOWN)
GRAFT_NUMERIC_SETTING(BOOL, isLenient, setLenient, UNUM_LENIENT_PARSE)
GRAFT_TEXT_SETTING(decimalSeparator, setDecimalSeparator, symbols, UNUM_DECIMAL_SEPARATOR_SYMBOL)
GRAFT_TEXT_SETTING(groupingSeparator, setGroupingSeparator, symbols, UNUM_GROUPING_SEPARATOR_SYMBOL)
GRAFT_TEXT_SETTING(currencySymbol, setCurrencySymbol, symbols, UNUM_CURRENCY_SYMBOL)
GRAFT_TEXT_SETTING(currencyCode, setCurrencyCode, texts, UNUM_CURRENCY_CODE)
GRAFT_TEXT_SETTING(positivePrefix, setPositivePrefix, texts, UNUM_POSITIVE_PREFIX)
GRAFT_TEXT_SETTING(positiveSuffix, setPositiveSuffix, texts, UNUM_POSITIVE_SUFFIX)
GRAFT_TEXT_SETTING(negativePrefix, setNegativePrefix, texts, UNUM_NEGATIVE_PREFIX)
GRAFT_TEXT_SETTING(negativeSuffix, setNegativeSuffix, texts, UNUM_NEGATIVE_SUFFIX)
// clang-format on

- (id)copyWithZone:(NSZone *)zone {
  NSNumberFormatter *copy = [self.class new];
  std::lock_guard guard(_lock);
  copy.locale = _chosenLocale.get();
  copy->_settings = _settings;
  copy->_style = _style;
  copy.generatesDecimalNumbers = self.generatesDecimalNumbers;
  return copy;
}

@end
