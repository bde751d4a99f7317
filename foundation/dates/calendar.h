// An ICU calendar, in Foundation's units and with times in seconds from the start of 2001.
#pragma once

#include "foundation/unicode/icu.h"

#include <unicode/ucal.h>

#include <algorithm>
#include <array>
#include <optional>

namespace graft {

// In the order that arithmetic applies them, from the largest.
enum class DateUnit {
  kEra,
  kYear,
  kYearForWeekOfYear,
  kQuarter,
  kMonth,
  kWeekOfYear,
  kWeekOfMonth,
  kWeekdayOrdinal,
  kDay,
  kWeekday,
  kHour,
  kMinute,
  kSecond,
  kNanosecond,
};
inline constexpr size_t kDateUnitCount = static_cast<size_t>(DateUnit::kNanosecond) + 1;

// A value for some of the units.
struct DateFields {
  std::array<std::optional<long>, kDateUnitCount> values;

  std::optional<long> &operator[](DateUnit unit) { return values[static_cast<size_t>(unit)]; }
  std::optional<long> operator[](DateUnit unit) const { return values[static_cast<size_t>(unit)]; }
  bool operator==(const DateFields &) const = default;
};

struct Period {
  double start;
  double length;
};

struct Numbering {
  long first;
  long last;
  long current;
};

UDate icu_time(double time);
double time_from_icu(UDate time);

// The fraction of a time just short of zero rounds up to a whole second.
inline long nanosecond_field(double fraction) {
  return std::min(static_cast<long>(fraction * 1e9), 999'999'999L);
}

// A calendar has a current moment, which its methods move. To share one, give each user a copy.
class Calendar {
 public:
  // The locale may choose the system, as in "en_US@calendar=hebrew".
  Calendar(std::u16string_view zone, const char *locale);
  Calendar(const Calendar &other);
  Calendar(Calendar &&) = default;
  Calendar &operator=(Calendar &&) = default;

  UCalendar *icu() const { return calendar_.get(); }
  void set_zone(std::u16string_view zone);
  Calendar &move_to(double time);

  long field(UCalendarDateFields field) const;
  long value(DateUnit unit) const;
  // Seconds from GMT.
  long zone_offset() const { return (field(UCAL_ZONE_OFFSET) + field(UCAL_DST_OFFSET)) / 1000; }
  // When the zone's offset next changes or last changed, if it does.
  std::optional<double> transition(UTimeZoneTransitionType type) const;
  // The day, month or other period that the moment is in.
  Period period(DateUnit unit);
  // How `smaller` is counted within `larger` at the moment, if it is.
  std::optional<Numbering> numbering(DateUnit smaller, DateUnit larger) const;

  // These are empty if the result is beyond the calendar's range.
  std::optional<double> compose(const DateFields &fields);
  std::optional<double> add(const DateFields &amounts, bool wraps);

  // Moves as many whole units towards `end` as fit, and returns how many.
  std::optional<long> advance(DateUnit unit, double end);

 private:
  std::optional<double> time() const;
  bool add(DateUnit unit, long amount, bool wraps);

  IcuOwner<UCalendar> calendar_;
  // ICU counts milliseconds. It is given whole seconds, and the rest is kept here.
  double fraction_ = 0;
};

}  // namespace graft
