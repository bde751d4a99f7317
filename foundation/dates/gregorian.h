// The everyday fields of a Gregorian date, by arithmetic, which is several times faster than ICU.
#pragma once

#include "foundation/dates/calendar.h"

namespace graft {

// In seconds.
struct ZoneOffset {
  long from_gmt;
  long daylight_saving;
};

// Empty for a time outside the years 1600 to 2400.
std::optional<ZoneOffset> modern_zone_offset(std::u16string_view zone, double time);

class GregorianDate {
 public:
  // Empty where modern_zone_offset() is.
  static std::optional<GregorianDate> at(double time, std::u16string_view zone);

  // Not for the units that count weeks, which follow the locale's rules.
  long value(DateUnit unit) const;

 private:
  GregorianDate(long wall_seconds, double fraction);

  long year_;
  long month_;
  long day_;
  long weekday_;
  long second_of_day_;
  double fraction_;
};

}  // namespace graft
