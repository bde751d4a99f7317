// What the calendar classes share beyond their public interfaces.
#pragma once

#import <Foundation/NSCalendar.h>
#import <Foundation/NSTimeZone.h>

#include "foundation/dates/gregorian.h"
#include "foundation/strings/string_access.h"

namespace graft {

// Empty unless exactly one numeric unit is given.
std::optional<DateUnit> date_unit(NSCalendarUnit unit);
NSCalendarUnit calendar_unit(DateUnit unit);

// Raises NSInvalidArgumentException for nil.
double required_time(NSDate *date);

inline NSDate *date_at(std::optional<double> time) {
  return time ? [NSDate dateWithTimeIntervalSinceReferenceDate:*time] : nil;
}

inline std::u16string utf16_copy_of(NSString *string) {
  BorrowedText text((id)string);
  std::u16string units(text.size(), 0);
  text.copy_to(units.data());
  return units;
}

inline NSString *string_from_utf16(std::u16string_view units) {
  return (NSString *)objc_autorelease((id)make_string(units));
}

}  // namespace graft

@interface NSTimeZone ()
// The name that ICU knows the zone by.
- (std::u16string_view)graft_identifier;
@end

@interface NSCalendar ()
// A copy for the caller to move about.
- (graft::Calendar)graft_calendar;
// Empty for another calendar system, or a distant time.
- (std::optional<graft::GregorianDate>)graft_gregorianDateAt:(double)time;
@end

@interface NSDateComponents ()
- (graft::DateFields &)graft_fields;
@end
