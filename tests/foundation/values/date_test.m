// NSDate, time zones, calendars and date formatters.
#import "tests/support/foundation_test.h"

static NSDate *utc(NSString *text) {
  return [[NSDate alloc] initWithString:[text stringByAppendingString:@" +0000"]];
}

static NSCalendar *new_york_calendar(void) {
  NSCalendar *calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
  calendar.timeZone = [NSTimeZone timeZoneWithName:@"America/New_York"];
  return calendar;
}

static NSDateFormatter *formatter_for(NSString *pattern) {
  NSDateFormatter *formatter = [NSDateFormatter new];
  formatter.locale = [NSLocale localeWithLocaleIdentifier:@"en_US_POSIX"];
  formatter.timeZone = [NSTimeZone timeZoneWithName:@"UTC"];
  formatter.dateFormat = pattern;
  return formatter;
}

TEST(dates_describe_themselves_in_utc) {
  CHECK_OBJECTS([NSDate dateWithTimeIntervalSince1970:-0.5].description,
                @"1969-12-31 23:59:59 +0000");
  CHECK_OBJECTS(NSDate.distantFuture.description, @"4001-01-01 00:00:00 +0000");
  CHECK_OBJECTS(NSDate.distantPast.description, @"0001-01-01 00:00:00 +0000");
  CHECK_OBJECTS([[NSDate alloc] initWithString:@"2001-01-01 06:00:01 +0600"],
                [NSDate dateWithTimeIntervalSinceReferenceDate:1]);
  CHECK(![[NSDate alloc] initWithString:@"tomorrow"]);
}

TEST(dates_are_ordered) {
  NSDate *now = [NSDate new];
  CHECK(fabs(now.timeIntervalSince1970 - time(NULL)) < 600);
  NSDate *far = [now dateByAddingTimeInterval:1e100];
  CHECK_EQUAL([now compare:far], NSOrderedAscending);
  CHECK([far earlierDate:now] == now && [now laterDate:far] == far);
  CHECK([far timeIntervalSinceDate:now] == 1e100);
}

TEST(time_zones_know_their_offsets) {
  NSTimeZone *zone = new_york_calendar().timeZone;
  NSDate *winter = utc(@"2021-01-15 12:00:00");
  CHECK_EQUAL([zone secondsFromGMTForDate:winter], -5 * 3600);
  CHECK_OBJECTS([zone nextDaylightSavingTimeTransitionAfterDate:winter],
                utc(@"2021-03-14 07:00:00"));
  CHECK([zone isDaylightSavingTimeForDate:utc(@"2021-07-01 00:00:00")]);
  CHECK(![zone isDaylightSavingTimeForDate:winter]);
  CHECK([zone daylightSavingTimeOffsetForDate:utc(@"2021-07-01 00:00:00")] == 3600);
  CHECK([zone daylightSavingTimeOffsetForDate:utc(@"2500-07-01 00:00:00")] == 3600);
  CHECK_OBJECTS([NSTimeZone timeZoneWithAbbreviation:@"EST"], zone);
  CHECK_OBJECTS([NSTimeZone timeZoneForSecondsFromGMT:19800].name, @"GMT+0530");
  CHECK_EQUAL([NSTimeZone timeZoneWithName:@"GMT-3"].secondsFromGMT, -3 * 3600);
  CHECK(![NSTimeZone timeZoneWithName:@"Mars/Olympus"] &&
        ![NSTimeZone timeZoneWithAbbreviation:@"?"]);
  CHECK([NSTimeZone.knownTimeZoneNames containsObject:@"Europe/Lisbon"]);
  NSTimeZone.defaultTimeZone = zone;
  CHECK_OBJECTS(NSCalendar.currentCalendar.timeZone, zone);
}

TEST(calendars_split_and_compose_dates) {
  NSCalendar *calendar = new_york_calendar();
  NSDate *date = [utc(@"2020-03-01 03:04:05") dateByAddingTimeInterval:0.25];
  NSDateComponents *parts = [calendar componentsInTimeZone:calendar.timeZone fromDate:date];
  CHECK(parts.year == 2020 && parts.month == 2 && parts.day == 29 && parts.hour == 22);
  CHECK(parts.weekday == 7 && parts.quarter == 1 && parts.nanosecond == 250000000);
  CHECK_OBJECTS(parts.date, date);
  CHECK_EQUAL([calendar components:NSCalendarUnitDay fromDate:date].year, NSDateComponentUndefined);

  NSDateComponents *day = [NSDateComponents new];
  day.year = 2021;
  day.month = 2;
  day.day = 29;
  CHECK(![day isValidDateInCalendar:calendar]);
  CHECK_OBJECTS([calendar dateFromComponents:day], utc(@"2021-03-01 05:00:00"));
  day.day = NSDateComponentUndefined;
  day.weekday = 3;
  day.weekdayOrdinal = 2;
  CHECK_OBJECTS([calendar dateFromComponents:day], utc(@"2021-02-09 05:00:00"));
  day.year = NSIntegerMax - 1;
  CHECK(![calendar dateFromComponents:day]);
}

TEST(calendar_arithmetic_follows_the_clock_on_the_wall) {
  NSCalendar *calendar = new_york_calendar();
  NSDate *start = utc(@"2021-01-31 17:00:00");
  CHECK_OBJECTS([calendar dateByAddingUnit:NSCalendarUnitMonth value:1 toDate:start options:0],
                utc(@"2021-02-28 17:00:00"));
  CHECK_OBJECTS([calendar dateByAddingUnit:NSCalendarUnitDay value:60 toDate:start options:0],
                utc(@"2021-04-01 16:00:00"));
  CHECK_OBJECTS([calendar dateByAddingUnit:NSCalendarUnitDay
                                     value:1
                                    toDate:start
                                   options:NSCalendarWrapComponents],
                utc(@"2021-01-01 17:00:00"));
  CHECK(![calendar dateByAddingUnit:NSCalendarUnitYear
                              value:NSIntegerMax - 1
                             toDate:start
                            options:0]);
  NSDateComponents *gap =
      [calendar components:NSCalendarUnitYear | NSCalendarUnitDay | NSCalendarUnitMinute
                  fromDate:start
                    toDate:utc(@"2019-01-29 16:30:00")
                   options:0];
  CHECK(gap.year == -2 && gap.day == -2 && gap.minute == -30);
}

TEST(calendars_find_periods) {
  NSCalendar *calendar = new_york_calendar();
  NSDate *date = utc(@"2021-03-14 20:00:00");
  NSDate *start = nil;
  NSTimeInterval length = 0;
  CHECK([calendar rangeOfUnit:NSCalendarUnitDay startDate:&start interval:&length forDate:date]);
  CHECK_OBJECTS(start, utc(@"2021-03-14 05:00:00"));
  CHECK(length == 23 * 3600);
  calendar.firstWeekday = 2;
  CHECK([calendar rangeOfUnit:NSCalendarUnitWeekOfYear
                    startDate:&start
                     interval:NULL
                      forDate:date]);
  CHECK_OBJECTS(start, utc(@"2021-03-08 05:00:00"));
  CHECK_EQUAL(
      [calendar rangeOfUnit:NSCalendarUnitDay inUnit:NSCalendarUnitMonth forDate:date].length, 31);
  CHECK_EQUAL([calendar ordinalityOfUnit:NSCalendarUnitDay inUnit:NSCalendarUnitYear forDate:date],
              73);
  CHECK([calendar isDate:date inSameDayAsDate:utc(@"2021-03-15 03:59:59")]);
  CHECK([calendar isDateInWeekend:date] && ![calendar isDateInToday:date]);
}

TEST(calendars_have_other_systems) {
  NSCalendar *buddhist = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierBuddhist];
  CHECK_EQUAL([buddhist component:NSCalendarUnitYear fromDate:utc(@"2021-06-01 00:00:00")], 2564);
  CHECK(![NSCalendar calendarWithIdentifier:@"martian"]);
}

TEST(date_formatters_write_and_read_patterns) {
  NSDateFormatter *formatter = formatter_for(@"EEE, d MMM yyyy HH:mm:ss.SSS Z");
  NSDate *date = [utc(@"1959-07-19 01:02:03") dateByAddingTimeInterval:0.5];
  CHECK_OBJECTS([formatter stringFromDate:date], @"Sun, 19 Jul 1959 01:02:03.500 +0000");
  CHECK_OBJECTS([formatter dateFromString:@"Sun, 19 Jul 1959 03:02:03.500 +0200"], date);
  formatter.dateFormat = @"yyyy-MM-dd";
  CHECK_OBJECTS([[formatter copy] dateFromString:@"2020-02-29"], utc(@"2020-02-29 00:00:00"));
  for (NSString *bad in @[ @"2021-02-29", @"2021-02-01 and more", @"2021", @"" ])
    CHECK(![formatter dateFromString:bad]);
  CHECK_OBJECTS([formatter_for(@"HH:mm") dateFromString:@"09:30"], utc(@"2000-01-01 09:30:00"));
}

TEST(date_formatters_follow_the_locale) {
  NSDateFormatter *formatter = formatter_for(nil);
  NSDate *date = utc(@"2021-03-14 20:00:00");
  CHECK_OBJECTS([formatter stringFromDate:date], @"");
  formatter.locale = [NSLocale localeWithLocaleIdentifier:@"de_DE"];
  formatter.dateStyle = NSDateFormatterLongStyle;
  CHECK_OBJECTS([formatter stringFromDate:date], @"14. März 2021");
  CHECK_OBJECTS(formatter.weekdaySymbols.firstObject, @"Sonntag");
  [formatter setLocalizedDateFormatFromTemplate:@"MMdd"];
  CHECK_OBJECTS(formatter.dateFormat, @"dd.MM.");
}

TEST(iso_8601_dates_are_written_and_read) {
  NSISO8601DateFormatter *formatter = [NSISO8601DateFormatter new];
  NSDate *date = utc(@"2021-01-03 20:00:00");
  CHECK_OBJECTS([formatter stringFromDate:date], @"2021-01-03T20:00:00Z");
  CHECK_OBJECTS([formatter dateFromString:@"2021-01-03T21:00:00+01:00"], date);
  formatter.formatOptions =
      NSISO8601DateFormatWithYear | NSISO8601DateFormatWithWeekOfYear | NSISO8601DateFormatWithDay;
  CHECK_OBJECTS([formatter stringFromDate:date], @"2020W5307");
}
