// What NSCalendar works out: components, sums, differences and periods.
#import "foundation/dates/dates_internal.h"

using graft::DateUnit;
using graft::required_time;

// The components' own time zone, if they have one, overrides the calendar's.
static graft::Calendar calendar_in_zone(NSCalendar *source, NSTimeZone *zone) {
  graft::Calendar calendar = [source graft_calendar];
  if (zone) calendar.set_zone([zone graft_identifier]);
  return calendar;
}

static graft::DateFields fields_of(NSDateComponents *components) {
  return components ? [components graft_fields] : graft::DateFields();
}

// Asks `value_of` for each of the units, from the largest.
template <typename ValueOf>
static NSDateComponents *make_components(NSCalendarUnit units, ValueOf value_of) {
  NSDateComponents *components = [[NSDateComponents new] autorelease];
  graft::DateFields &fields = [components graft_fields];
  for (size_t index = 0; index < graft::kDateUnitCount; index++) {
    auto unit = static_cast<DateUnit>(index);
    if (units & graft::calendar_unit(unit)) fields[unit] = value_of(unit);
  }
  return components;
}

static std::optional<graft::Numbering> numbering_of(NSCalendar *calendar, NSCalendarUnit smaller,
                                                    NSCalendarUnit larger, NSDate *date) {
  auto inner = graft::date_unit(smaller);
  auto outer = graft::date_unit(larger);
  if (!inner || !outer) return std::nullopt;
  return [calendar graft_calendar].move_to(required_time(date)).numbering(*inner, *outer);
}

static bool is_days_from_today(NSCalendar *calendar, NSDate *date, NSInteger days) {
  NSDate *day = [calendar dateByAddingUnit:NSCalendarUnitDay
                                     value:days
                                    toDate:[NSDate date]
                                   options:0];
  return [calendar isDate:date inSameDayAsDate:day];
}

@implementation NSCalendar (NSCalendarComponents)

- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date {
  return [[self components:unit fromDate:date] valueForComponent:unit];
}

- (NSDateComponents *)components:(NSCalendarUnit)units fromDate:(NSDate *)date {
  constexpr NSCalendarUnit kWeekUnits =
      NSCalendarUnitWeekOfMonth | NSCalendarUnitWeekOfYear | NSCalendarUnitYearForWeekOfYear;
  auto read = [=](const auto &moment) {
    return make_components(units, [&](DateUnit unit) { return moment.value(unit); });
  };
  double time = required_time(date);
  auto gregorian = units & kWeekUnits ? std::nullopt : [self graft_gregorianDateAt:time];
  NSDateComponents *components =
      gregorian ? read(*gregorian) : read([self graft_calendar].move_to(time));
  if (units & NSCalendarUnitCalendar) components.calendar = self;
  if (units & NSCalendarUnitTimeZone) components.timeZone = self.timeZone;
  return components;
}

- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)timeZone fromDate:(NSDate *)date {
  NSCalendar *calendar = [[self copy] autorelease];
  calendar.timeZone = timeZone;
  return [calendar components:NSUIntegerMax fromDate:date];
}

- (NSDate *)dateFromComponents:(NSDateComponents *)components {
  return graft::date_at(calendar_in_zone(self, components.timeZone).compose(fields_of(components)));
}

- (NSDate *)dateWithEra:(NSInteger)era
                   year:(NSInteger)year
                  month:(NSInteger)month
                    day:(NSInteger)day
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond {
  NSDateComponents *components = [[NSDateComponents new] autorelease];
  components.era = era;
  components.year = year;
  components.month = month;
  components.day = day;
  components.hour = hour;
  components.minute = minute;
  components.second = second;
  components.nanosecond = nanosecond;
  return [self dateFromComponents:components];
}

- (NSDate *)dateBySettingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options {
  NSDateComponents *day = [self
      components:NSCalendarUnitEra | NSCalendarUnitYear | NSCalendarUnitMonth | NSCalendarUnitDay
        fromDate:date];
  return [self dateWithEra:day.era
                      year:day.year
                     month:day.month
                       day:day.day
                      hour:hour
                    minute:minute
                    second:second
                nanosecond:0];
}

- (NSDate *)dateByAddingComponents:(NSDateComponents *)components
                            toDate:(NSDate *)date
                           options:(NSCalendarOptions)options {
  return graft::date_at(calendar_in_zone(self, components.timeZone)
                            .move_to(required_time(date))
                            .add(fields_of(components), options & NSCalendarWrapComponents));
}

- (NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                       value:(NSInteger)value
                      toDate:(NSDate *)date
                     options:(NSCalendarOptions)options {
  if (!graft::date_unit(unit)) return nil;
  return [self dateByAddingComponents:make_components(unit, [=](DateUnit) { return value; })
                               toDate:date
                              options:options];
}

- (NSDateComponents *)components:(NSCalendarUnit)units
                        fromDate:(NSDate *)start
                          toDate:(NSDate *)end
                         options:(NSCalendarOptions)options {
  graft::Calendar calendar = [self graft_calendar];
  calendar.move_to(required_time(start));
  return make_components(units,
                         [&](DateUnit unit) { return calendar.advance(unit, required_time(end)); });
}

@end

@implementation NSCalendar (NSCalendarPeriods)

- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(NSDate **)start
           interval:(NSTimeInterval *)length
            forDate:(NSDate *)date {
  auto known = graft::date_unit(unit);
  if (!known || unit == NSCalendarUnitEra) return NO;
  graft::Period period = [self graft_calendar].move_to(required_time(date)).period(*known);
  if (start) *start = graft::date_at(period.start);
  if (length) *length = period.length;
  return YES;
}

- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller
                inUnit:(NSCalendarUnit)larger
               forDate:(NSDate *)date {
  auto numbering = numbering_of(self, smaller, larger, date);
  if (!numbering) return NSMakeRange(NSNotFound, NSNotFound);
  return NSMakeRange(numbering->first, numbering->last - numbering->first + 1);
}

- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller
                        inUnit:(NSCalendarUnit)larger
                       forDate:(NSDate *)date {
  auto numbering = numbering_of(self, smaller, larger, date);
  return numbering ? numbering->current - numbering->first + 1 : NSNotFound;
}

- (NSDate *)startOfDayForDate:(NSDate *)date {
  NSDate *start = nil;
  [self rangeOfUnit:NSCalendarUnitDay startDate:&start interval:nullptr forDate:date];
  return start;
}

- (NSComparisonResult)compareDate:(NSDate *)first
                           toDate:(NSDate *)second
                toUnitGranularity:(NSCalendarUnit)unit {
  if (unit == NSCalendarUnitEra && [self component:unit
                                          fromDate:first] == [self component:unit
                                                                    fromDate:second]) {
    return NSOrderedSame;
  }
  [self rangeOfUnit:unit startDate:&first interval:nullptr forDate:first];
  [self rangeOfUnit:unit startDate:&second interval:nullptr forDate:second];
  return [first compare:second];
}

- (BOOL)isDate:(NSDate *)first equalToDate:(NSDate *)second toUnitGranularity:(NSCalendarUnit)unit {
  return [self compareDate:first toDate:second toUnitGranularity:unit] == NSOrderedSame;
}

- (BOOL)isDate:(NSDate *)first inSameDayAsDate:(NSDate *)second {
  return [self isDate:first equalToDate:second toUnitGranularity:NSCalendarUnitDay];
}

- (BOOL)isDateInToday:(NSDate *)date {
  return is_days_from_today(self, date, 0);
}

- (BOOL)isDateInYesterday:(NSDate *)date {
  return is_days_from_today(self, date, -1);
}

- (BOOL)isDateInTomorrow:(NSDate *)date {
  return is_days_from_today(self, date, 1);
}

- (BOOL)isDateInWeekend:(NSDate *)date {
  UErrorCode status = U_ZERO_ERROR;
  return ICU(ucal_isWeekend)([self graft_calendar].icu(), graft::icu_time(required_time(date)),
                             &status);
}

@end
