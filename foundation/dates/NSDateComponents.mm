// NSDateComponents.
#import "foundation/dates/dates_internal.h"

#import <Foundation/NSString.h>

#import "foundation/support/equality.h"

namespace {

struct NamedUnit {
  NSCalendarUnit unit;
  const char *name;
};

// In the order of graft::DateUnit.
constexpr NamedUnit kNamedUnits[graft::kDateUnitCount] = {
    {NSCalendarUnitEra, "Era"},
    {NSCalendarUnitYear, "Calendar Year"},
    {NSCalendarUnitYearForWeekOfYear, "Year for Week of Year"},
    {NSCalendarUnitQuarter, "Quarter"},
    {NSCalendarUnitMonth, "Month"},
    {NSCalendarUnitWeekOfYear, "Week of Year"},
    {NSCalendarUnitWeekOfMonth, "Week of Month"},
    {NSCalendarUnitWeekdayOrdinal, "Weekday Ordinal"},
    {NSCalendarUnitDay, "Day"},
    {NSCalendarUnitWeekday, "Weekday"},
    {NSCalendarUnitHour, "Hour"},
    {NSCalendarUnitMinute, "Minute"},
    {NSCalendarUnitSecond, "Second"},
    {NSCalendarUnitNanosecond, "Nanosecond"},
};

}  // namespace

std::optional<graft::DateUnit> graft::date_unit(NSCalendarUnit unit) {
  for (const NamedUnit &named : kNamedUnits) {
    if (named.unit == unit) return static_cast<DateUnit>(&named - kNamedUnits);
  }
  return std::nullopt;
}

NSCalendarUnit graft::calendar_unit(DateUnit unit) {
  return kNamedUnits[static_cast<size_t>(unit)].unit;
}

@implementation NSDateComponents {
  graft::DateFields _fields;
}

- (void)dealloc {
  [_calendar release];
  [_timeZone release];
  [super dealloc];
}

- (graft::DateFields &)graft_fields {
  return _fields;
}

- (NSInteger)valueForComponent:(NSCalendarUnit)unit {
  auto known = graft::date_unit(unit);
  return known ? _fields[*known].value_or(NSDateComponentUndefined) : NSDateComponentUndefined;
}

- (void)setValue:(NSInteger)value forComponent:(NSCalendarUnit)unit {
  if (auto known = graft::date_unit(unit)) {
    _fields[*known] = value == NSDateComponentUndefined ? std::nullopt : std::optional(value);
  }
}

// clang-format off
#define COMPONENT(getter, Name)                                                 \
  - (NSInteger)getter { return [self valueForComponent:NSCalendarUnit##Name]; } \
  - (void)set##Name:(NSInteger)value { [self setValue:value forComponent:NSCalendarUnit##Name]; }

COMPONENT(era, Era)
COMPONENT(year, Year)
COMPONENT(month, Month)
COMPONENT(day, Day)
COMPONENT(hour, Hour)
COMPONENT(minute, Minute)
COMPONENT(second, Second)
COMPONENT(weekday, Weekday)
COMPONENT(weekdayOrdinal, WeekdayOrdinal)
COMPONENT(quarter, Quarter)
COMPONENT(weekOfMonth, WeekOfMonth)
COMPONENT(weekOfYear, WeekOfYear)
COMPONENT(yearForWeekOfYear, YearForWeekOfYear)
COMPONENT(nanosecond, Nanosecond)

#undef COMPONENT
// clang-format on

- (NSDate *)date {
  return [self.calendar dateFromComponents:self];
}

- (BOOL)isValidDate {
  return [self isValidDateInCalendar:self.calendar];
}

// Valid if no value has to carry into another unit.
- (BOOL)isValidDateInCalendar:(NSCalendar *)calendar {
  NSDate *date = [calendar dateFromComponents:self];
  if (!date) return NO;
  NSDateComponents *actual = [calendar componentsInTimeZone:self.timeZone ?: calendar.timeZone
                                                   fromDate:date];
  for (const NamedUnit &named : kNamedUnits) {
    NSInteger value = [self valueForComponent:named.unit];
    if (value == NSDateComponentUndefined) continue;
    bool is_kept = named.unit == NSCalendarUnitNanosecond
                       ? value >= 0 && value < 1'000'000'000
                       : value == [actual valueForComponent:named.unit];
    if (!is_kept) return NO;
  }
  return YES;
}

- (id)copyWithZone:(NSZone *)zone {
  NSDateComponents *copy = [NSDateComponents new];
  copy->_fields = _fields;
  copy.calendar = self.calendar;
  copy.timeZone = self.timeZone;
  return copy;
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:[NSDateComponents class]]) return NO;
  NSDateComponents *other = object;
  return _fields == [other graft_fields] &&
         graft::both_nil_or_equal(self.calendar, other.calendar) &&
         graft::both_nil_or_equal(self.timeZone, other.timeZone);
}

- (NSUInteger)hash {
  NSUInteger hash = 0;
  for (std::optional<long> value : _fields.values) hash = hash * 131 + value.value_or(0);
  return hash;
}

- (NSString *)description {
  NSMutableString *text = [NSMutableString stringWithFormat:@"%@ {\n", [super description]];
  if (self.calendar) [text appendFormat:@"    Calendar: %@\n", self.calendar];
  if (self.timeZone) [text appendFormat:@"    TimeZone: %@\n", self.timeZone];
  for (const NamedUnit &named : kNamedUnits) {
    NSInteger value = [self valueForComponent:named.unit];
    if (value != NSDateComponentUndefined) [text appendFormat:@"    %s: %ld\n", named.name, value];
  }
  [text appendString:@"}"];
  return text;
}

@end
