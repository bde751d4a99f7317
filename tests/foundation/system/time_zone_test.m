// Time zones, which remember what they have looked up.
#include "tests/support/foundation_test.h"

TEST(zones_are_found_after_more_names_than_are_kept) {
  for (NSInteger seconds = -36000; seconds <= 36000; seconds += 60)
    CHECK_EQUAL([NSTimeZone timeZoneForSecondsFromGMT:seconds].secondsFromGMT, seconds);
  CHECK_OBJECTS([NSTimeZone timeZoneWithName:@"Asia/Tokyo"].name, @"Asia/Tokyo");
  CHECK(![NSTimeZone timeZoneWithName:@"Asia/Nowhere"]);
}
