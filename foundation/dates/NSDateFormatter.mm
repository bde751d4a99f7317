// NSDateFormatter. Threads may share one once its settings are made.
#import <Foundation/NSDateFormatter.h>

#import <Foundation/NSArray.h>
#import <Foundation/NSLocale.h>

#import "foundation/dates/dates_internal.h"

#include "foundation/dates/date_format.h"
#include "foundation/formatting/parsing.h"
#include "foundation/support/lock.h"
#include "foundation/support/ref.h"

namespace {

struct DateFormatterSettings {
  graft::Ref<NSString *> pattern;
  graft::Ref<NSLocale *> locale;
  graft::Ref<NSTimeZone *> zone;
  graft::Ref<NSCalendar *> calendar;
  NSDateFormatterStyle date_style = NSDateFormatterNoStyle;
  NSDateFormatterStyle time_style = NSDateFormatterNoStyle;
  bool is_lenient = false;
};

UDateFormatStyle icu_style(NSDateFormatterStyle style) {
  static constexpr UDateFormatStyle kStyles[] = {UDAT_NONE, UDAT_SHORT, UDAT_MEDIUM, UDAT_LONG,
                                                 UDAT_FULL};
  return kStyles[MIN(style, NSDateFormatterFullStyle)];
}

}  // namespace

@implementation NSDateFormatter {
  DateFormatterSettings _settings;
  graft::Lock _lock;
  // Made on first use after a change of settings.
  std::optional<graft::DateFormat> _format;
}

- (DateFormatterSettings &)graft_settingsToChange {
  _format.reset();
  return _settings;
}

// The caller holds the lock.
- (const graft::DateFormat &)graft_format {
  if (_format) return *_format;
  graft::DateFormatSettings settings = {graft::utf8_of(self.locale.localeIdentifier), std::nullopt,
                                        icu_style(_settings.date_style),
                                        icu_style(_settings.time_style), _settings.is_lenient};
  if (_settings.pattern) settings.pattern = graft::utf16_copy_of(_settings.pattern.get());
  graft::Calendar calendar = [self.calendar graft_calendar];
  calendar.set_zone([self.timeZone graft_identifier]);
  return _format.emplace(settings, std::move(calendar));
}

+ (NSString *)localizedStringFromDate:(NSDate *)date
                            dateStyle:(NSDateFormatterStyle)dateStyle
                            timeStyle:(NSDateFormatterStyle)timeStyle {
  NSDateFormatter *formatter = [[self new] autorelease];
  formatter.dateStyle = dateStyle;
  formatter.timeStyle = timeStyle;
  return [formatter stringFromDate:date];
}

+ (NSString *)dateFormatFromTemplate:(NSString *)fields
                             options:(NSUInteger)options
                              locale:(NSLocale *)locale {
  std::string identifier = graft::utf8_of((locale ?: NSLocale.currentLocale).localeIdentifier);
  return graft::string_from_utf16(
      graft::pattern_for_template(graft::utf16_copy_of(fields), identifier.c_str()));
}

- (void)setLocalizedDateFormatFromTemplate:(NSString *)fields {
  self.dateFormat = [NSDateFormatter dateFormatFromTemplate:fields options:0 locale:self.locale];
}

- (NSString *)dateFormat {
  std::lock_guard guard(_lock);
  return graft::string_from_utf16([self graft_format].pattern());
}

- (void)setDateFormat:(NSString *)pattern {
  [self graft_settingsToChange].pattern = graft::adopt<NSString *>([pattern copy]);
}

- (NSDateFormatterStyle)dateStyle {
  return _settings.date_style;
}

- (void)setDateStyle:(NSDateFormatterStyle)style {
  self.dateFormat = nil;
  _settings.date_style = style;
}

- (NSDateFormatterStyle)timeStyle {
  return _settings.time_style;
}

- (void)setTimeStyle:(NSDateFormatterStyle)style {
  self.dateFormat = nil;
  _settings.time_style = style;
}

- (NSLocale *)locale {
  return _settings.locale.get() ?: NSLocale.currentLocale;
}

- (void)setLocale:(NSLocale *)locale {
  [self graft_settingsToChange].locale = graft::Ref(locale);
}

- (NSTimeZone *)timeZone {
  return _settings.zone.get() ?: NSTimeZone.defaultTimeZone;
}

- (void)setTimeZone:(NSTimeZone *)zone {
  [self graft_settingsToChange].zone = graft::Ref(zone);
}

- (NSCalendar *)calendar {
  if (_settings.calendar) return [[_settings.calendar.get() copy] autorelease];
  NSCalendar *calendar = NSCalendar.currentCalendar;
  if (_settings.locale) calendar.locale = self.locale;
  return calendar;
}

- (void)setCalendar:(NSCalendar *)calendar {
  [self graft_settingsToChange].calendar = graft::adopt<NSCalendar *>([calendar copy]);
}

- (BOOL)isLenient {
  return _settings.is_lenient;
}

- (void)setLenient:(BOOL)lenient {
  [self graft_settingsToChange].is_lenient = lenient;
}

- (NSArray *)graft_symbols:(UDateFormatSymbolType)type {
  NSMutableArray *symbols = [NSMutableArray array];
  std::lock_guard guard(_lock);
  for (const std::u16string &symbol : [self graft_format].symbols(type))
    [symbols addObject:graft::string_from_utf16(symbol)];
  return symbols;
}

- (NSArray *)monthSymbols {
  return [self graft_symbols:UDAT_MONTHS];
}

- (NSArray *)shortMonthSymbols {
  return [self graft_symbols:UDAT_SHORT_MONTHS];
}

- (NSArray *)weekdaySymbols {
  return [self graft_symbols:UDAT_WEEKDAYS];
}

- (NSArray *)shortWeekdaySymbols {
  return [self graft_symbols:UDAT_SHORT_WEEKDAYS];
}

- (NSString *)stringFromDate:(NSDate *)date {
  if (!date) return nil;
  double time = date.timeIntervalSinceReferenceDate;
  std::lock_guard guard(_lock);
  return graft::string_from_utf16([self graft_format].format(time));
}

- (NSDate *)dateFromString:(NSString *)string {
  if (!string.length) return nil;
  std::u16string text = graft::utf16_copy_of(string);
  std::optional<double> default_time;
  if (NSDate *date = self.defaultDate) default_time = date.timeIntervalSinceReferenceDate;
  std::lock_guard guard(_lock);
  return graft::date_at([self graft_format].parse(text, default_time));
}

- (NSString *)stringForObjectValue:(id)object {
  return [object isKindOfClass:[NSDate class]] ? [self stringFromDate:object] : nil;
}

- (id)graft_objectFromString:(NSString *)string {
  return [self dateFromString:string];
}

- (id)copyWithZone:(NSZone *)zone {
  NSDateFormatter *copy = [[self class] new];
  [copy graft_settingsToChange] = _settings;
  copy.defaultDate = self.defaultDate;
  return copy;
}

- (void)dealloc {
  [_defaultDate release];
  [super dealloc];
}

@end
