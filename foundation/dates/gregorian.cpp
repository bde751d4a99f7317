// GregorianDate, and what each thread has learned from ICU about the offsets of zones.
#include "foundation/dates/gregorian.h"

#include <math.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <vector>

#include "foundation/support/per_thread.h"

namespace graft {
namespace {

constexpr std::chrono::sys_days kReferenceDay = std::chrono::year(2001) / 1 / 1;

constexpr double start_of_year(int year) {
  return 86400.0 * (std::chrono::sys_days(std::chrono::year(year) / 1 / 1) - kReferenceDay).count();
}

// Asks ICU once about each span between two of a zone's transitions.
class ZoneOffsets {
 public:
  explicit ZoneOffsets(std::u16string_view zone) : calendar_(zone, "en_US_POSIX") {}

  ZoneOffset at(double time) {
    auto span = std::partition_point(spans_.begin(), spans_.end(),
                                     [=](const Span &each) { return each.end <= time; });
    if (span == spans_.end() || time < span->start) span = spans_.insert(span, span_around(time));
    return span->offset;
  }

 private:
  struct Span {
    double start;
    double end;
    ZoneOffset offset;
  };

  Span span_around(double time) {
    calendar_.move_to(time);
    return {calendar_.transition(UCAL_TZ_TRANSITION_PREVIOUS_INCLUSIVE).value_or(-INFINITY),
            calendar_.transition(UCAL_TZ_TRANSITION_NEXT).value_or(INFINITY),
            {calendar_.zone_offset(), calendar_.field(UCAL_DST_OFFSET) / 1000}};
  }

  Calendar calendar_;
  std::vector<Span> spans_;
};

ZoneOffsets &offsets_of_zone(std::u16string_view zone) {
  // More than there are regions. Names such as "GMT+01:02:03" are nearly endless.
  constexpr size_t kMostZones = 1024;
  auto &zones = PerThread<std::map<std::u16string, ZoneOffsets, std::less<>>>::get();
  if (auto known = zones.find(zone); known != zones.end()) return known->second;
  if (zones.size() == kMostZones) zones.clear();
  return zones.emplace(zone, zone).first->second;
}

}  // namespace

std::optional<ZoneOffset> modern_zone_offset(std::u16string_view zone, double time) {
  if (!(time >= start_of_year(1600) && time < start_of_year(2401))) return std::nullopt;
  return offsets_of_zone(zone).at(time);
}

std::optional<GregorianDate> GregorianDate::at(double time, std::u16string_view zone) {
  std::optional<ZoneOffset> offset = modern_zone_offset(zone, time);
  if (!offset) return std::nullopt;
  double whole = floor(time);
  return GregorianDate(static_cast<long>(whole) + offset->from_gmt, time - whole);
}

GregorianDate::GregorianDate(long wall_seconds, double fraction) : fraction_(fraction) {
  auto moment = kReferenceDay + std::chrono::seconds(wall_seconds);
  auto midnight = std::chrono::floor<std::chrono::days>(moment);
  std::chrono::year_month_day date(midnight);
  year_ = static_cast<int>(date.year());
  month_ = static_cast<unsigned>(date.month());
  day_ = static_cast<unsigned>(date.day());
  weekday_ = std::chrono::weekday(midnight).c_encoding() + 1;
  second_of_day_ = (moment - midnight).count();
}

long GregorianDate::value(DateUnit unit) const {
  // clang-format off
  switch (unit) {
    case DateUnit::kEra:            return 1;
    case DateUnit::kYear:           return year_;
    case DateUnit::kQuarter:        return (month_ + 2) / 3;
    case DateUnit::kMonth:          return month_;
    case DateUnit::kWeekdayOrdinal: return (day_ + 6) / 7;
    case DateUnit::kDay:            return day_;
    case DateUnit::kWeekday:        return weekday_;
    case DateUnit::kHour:           return second_of_day_ / 3600;
    case DateUnit::kMinute:         return second_of_day_ / 60 % 60;
    case DateUnit::kSecond:         return second_of_day_ % 60;
    default:                        return nanosecond_field(fraction_);
  }
  // clang-format on
}

}  // namespace graft
