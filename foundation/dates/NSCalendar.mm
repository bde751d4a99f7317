// NSCalendar's settings.
#import "foundation/dates/dates_internal.h"

#import <Foundation/NSLocale.h>

#import "foundation/support/equality.h"
#include "foundation/support/per_thread.h"
#include "foundation/support/raise.h"
#include "foundation/support/ref.h"

NSCalendarIdentifier const NSCalendarIdentifierGregorian = @"gregorian";
NSCalendarIdentifier const NSCalendarIdentifierBuddhist = @"buddhist";
NSCalendarIdentifier const NSCalendarIdentifierChinese = @"chinese";
NSCalendarIdentifier const NSCalendarIdentifierCoptic = @"coptic";
NSCalendarIdentifier const NSCalendarIdentifierHebrew = @"hebrew";
NSCalendarIdentifier const NSCalendarIdentifierISO8601 = @"iso8601";
NSCalendarIdentifier const NSCalendarIdentifierIndian = @"indian";
NSCalendarIdentifier const NSCalendarIdentifierIslamic = @"islamic";
NSCalendarIdentifier const NSCalendarIdentifierIslamicCivil = @"islamic-civil";
NSCalendarIdentifier const NSCalendarIdentifierJapanese = @"japanese";
NSCalendarIdentifier const NSCalendarIdentifierPersian = @"persian";
NSCalendarIdentifier const NSCalendarIdentifierRepublicOfChina = @"roc";

double graft::required_time(NSDate *date) {
  if (!date) raise_invalid_argument("*** NSCalendar: date cannot be nil");
  return date.timeIntervalSinceReferenceDate;
}

// Opening a calendar costs many copies, so each thread keeps the last one it opened.
static const graft::Calendar &opened_calendar(std::u16string_view zone, const std::string &locale) {
  struct LastCalendar {
    std::u16string zone;
    std::string locale;
    std::optional<graft::Calendar> calendar;
  };
  LastCalendar &last = graft::PerThread<LastCalendar>::get();
  if (!last.calendar || last.zone != zone || last.locale != locale)
    last = {std::u16string(zone), locale, graft::Calendar(zone, locale.c_str())};
  return *last.calendar;
}

@implementation NSCalendar {
  graft::Ref<NSString *> _identifier;
  graft::Ref<NSLocale *> _locale;
  graft::Ref<NSTimeZone *> _timeZone;
  bool _isGregorian;
  // Zero leaves the choice to the locale.
  NSUInteger _firstWeekday;
  NSUInteger _minimumDaysInFirstWeek;
  // Made again by each setter and otherwise only copied, so that threads can share the calendar.
  std::optional<graft::Calendar> _prototype;
}

static void rebuild_prototype(NSCalendar *self) {
  std::string locale = graft::utf8_of(self.locale.localeIdentifier);
  locale =
      locale.substr(0, locale.find('@')) + "@calendar=" + graft::utf8_of(self.calendarIdentifier);
  UCalendar *calendar =
      self->_prototype.emplace(opened_calendar([self.timeZone graft_identifier], locale)).icu();
  if (NSUInteger day = self->_firstWeekday)
    ICU(ucal_setAttribute)(calendar, UCAL_FIRST_DAY_OF_WEEK, day);
  if (NSUInteger days = self->_minimumDaysInFirstWeek)
    ICU(ucal_setAttribute)(calendar, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK, days);
}

+ (NSCalendar *)currentCalendar {
  return graft::autoreleased([NSCalendar new]);
}

+ (NSCalendar *)autoupdatingCurrentCalendar {
  return self.currentCalendar;
}

+ (NSCalendar *)calendarWithIdentifier:(NSCalendarIdentifier)identifier {
  return graft::autoreleased([[self alloc] initWithCalendarIdentifier:identifier]);
}

- (instancetype)init {
  _locale = graft::Ref([NSLocale currentLocale]);
  return [self initWithCalendarIdentifier:NSCalendarIdentifierGregorian];
}

- (id)initWithCalendarIdentifier:(NSCalendarIdentifier)identifier {
  auto owner = graft::adopt([super init]);
  _identifier = graft::adopt<NSString *>([identifier copy]);
  if ([identifier isEqual:NSCalendarIdentifierISO8601]) {
    _firstWeekday = UCAL_MONDAY;
    _minimumDaysInFirstWeek = 4;
  }
  _isGregorian = _firstWeekday || [identifier isEqual:NSCalendarIdentifierGregorian];
  self.timeZone = NSTimeZone.defaultTimeZone;
  // ICU answers an unknown identifier with the Gregorian calendar, as it does ISO 8601.
  UErrorCode status = U_ZERO_ERROR;
  bool is_known =
      _isGregorian || graft::utf8_of(identifier) == ICU(ucal_getType)(_prototype->icu(), &status);
  return is_known ? owner.detach() : nil;
}

- (graft::Calendar)graft_calendar {
  return *_prototype;
}

- (std::optional<graft::GregorianDate>)graft_gregorianDateAt:(double)time {
  if (!_isGregorian) return std::nullopt;
  return graft::GregorianDate::at(time, [self.timeZone graft_identifier]);
}

- (NSCalendarIdentifier)calendarIdentifier {
  return _identifier.get();
}

- (NSLocale *)locale {
  return _locale.get();
}

- (void)setLocale:(NSLocale *)locale {
  _locale = graft::Ref(locale);
  rebuild_prototype(self);
}

- (NSTimeZone *)timeZone {
  return _timeZone.get();
}

- (void)setTimeZone:(NSTimeZone *)timeZone {
  _timeZone = graft::Ref(timeZone ?: NSTimeZone.defaultTimeZone);
  rebuild_prototype(self);
}

- (NSUInteger)firstWeekday {
  return ICU(ucal_getAttribute)(_prototype->icu(), UCAL_FIRST_DAY_OF_WEEK);
}

- (void)setFirstWeekday:(NSUInteger)weekday {
  _firstWeekday = weekday;
  rebuild_prototype(self);
}

- (NSUInteger)minimumDaysInFirstWeek {
  return ICU(ucal_getAttribute)(_prototype->icu(), UCAL_MINIMAL_DAYS_IN_FIRST_WEEK);
}

- (void)setMinimumDaysInFirstWeek:(NSUInteger)days {
  _minimumDaysInFirstWeek = days;
  rebuild_prototype(self);
}

- (id)copyWithZone:(NSZone *)zone {
  NSCalendar *copy = [NSCalendar alloc];
  copy->_identifier = _identifier;
  copy->_locale = _locale;
  copy->_timeZone = _timeZone;
  copy->_isGregorian = _isGregorian;
  copy->_firstWeekday = _firstWeekday;
  copy->_minimumDaysInFirstWeek = _minimumDaysInFirstWeek;
  copy->_prototype.emplace(*_prototype);
  return copy;
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:[NSCalendar class]]) return NO;
  NSCalendar *other = object;
  return [self.calendarIdentifier isEqual:other.calendarIdentifier] &&
         [self.timeZone isEqual:other.timeZone] &&
         graft::both_nil_or_equal(self.locale, other.locale) &&
         self.firstWeekday == other.firstWeekday &&
         self.minimumDaysInFirstWeek == other.minimumDaysInFirstWeek;
}

- (NSUInteger)hash {
  return self.calendarIdentifier.hash;
}

@end
