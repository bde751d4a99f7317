// Time zones, which remember what they have looked up.
#include "tests/support/foundation_test.h"

TEST(zones_are_found_after_more_names_than_are_kept) {
  for (NSInteger seconds = -36000; seconds <= 36000; seconds += 60)
    CHECK_EQUAL([NSTimeZone timeZoneForSecondsFromGMT:seconds].secondsFromGMT, seconds);
  CHECK_OBJECTS([NSTimeZone timeZoneWithName:@"Asia/Tokyo"].name, @"Asia/Tokyo");
  CHECK(![NSTimeZone timeZoneWithName:@"Asia/Nowhere"]);
}

@interface TokyoCalendar : NSCalendar
@end

@implementation TokyoCalendar
- (NSTimeZone *)timeZone {
  return [NSTimeZone timeZoneWithName:@"Asia/Tokyo"];
}
@end

TEST(a_calendar_uses_the_zone_that_its_subclass_gives) {
  NSCalendar *calendar = [TokyoCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
  calendar.timeZone = [NSTimeZone timeZoneWithName:@"GMT"];
  NSDate *midnight = [NSDate dateWithTimeIntervalSinceReferenceDate:0];
  CHECK_EQUAL([calendar components:NSCalendarUnitHour fromDate:midnight].hour, 9);
}

TEST(nanoseconds_stay_below_a_second) {
  NSDate *date = [NSDate dateWithTimeIntervalSinceReferenceDate:-1e-20];
  for (NSString *system in @[ NSCalendarIdentifierGregorian, NSCalendarIdentifierHebrew ]) {
    NSCalendar *calendar = [NSCalendar calendarWithIdentifier:system];
    CHECK_EQUAL([calendar components:NSCalendarUnitNanosecond fromDate:date].nanosecond, 999999999);
  }
}
