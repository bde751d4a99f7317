// Calendar.
#include "foundation/dates/calendar.h"

#include <math.h>

namespace graft {
namespace {

constexpr double kSecondsFrom1970To2001 = 978307200;
// About five million years, inside which ICU's 32-bit fields do not overflow.
constexpr double kMaxCalendarSeconds = 1.5e14;

// The field that holds each unit. A quarter is counted in months.
UCalendarDateFields icu_field(DateUnit unit) {
  static constexpr UCalendarDateFields kFields[kDateUnitCount] = {
      UCAL_ERA,          UCAL_YEAR,         UCAL_YEAR_WOY,      UCAL_MONTH,
      UCAL_MONTH,        UCAL_WEEK_OF_YEAR, UCAL_WEEK_OF_MONTH, UCAL_DAY_OF_WEEK_IN_MONTH,
      UCAL_DAY_OF_MONTH, UCAL_DAY_OF_WEEK,  UCAL_HOUR_OF_DAY,   UCAL_MINUTE,
      UCAL_SECOND,       UCAL_MILLISECOND};
  return kFields[static_cast<size_t>(unit)];
}

// ICU counts months from zero.
long first_month_offset(UCalendarDateFields field) { return field == UCAL_MONTH; }

bool is_week(DateUnit unit) {
  return unit == DateUnit::kWeekOfYear || unit == DateUnit::kWeekOfMonth;
}

// The most seconds that one of a unit lasts.
double longest_seconds(DateUnit unit) {
  if (unit <= DateUnit::kYearForWeekOfYear) return 385 * 86400.0;
  if (unit <= DateUnit::kMonth) return (unit == DateUnit::kQuarter ? 92 : 31) * 86400.0;
  if (unit <= DateUnit::kWeekday) return (unit < DateUnit::kDay ? 7 : 1) * 86400.0;
  if (unit == DateUnit::kNanosecond) return 1e-9;
  return unit == DateUnit::kHour ? 3600 : unit == DateUnit::kMinute ? 60 : 1;
}

bool is_reachable(DateUnit unit, long amount) {
  return fabs(amount * longest_seconds(unit)) <= kMaxCalendarSeconds;
}

template <typename Call>
auto checked(Call call) {
  UErrorCode status = U_ZERO_ERROR;
  auto result = call(&status);
  check_icu_status(status);
  return result;
}

}  // namespace

UDate icu_time(double time) {
  return round(
      (fmin(fmax(time, -kMaxCalendarSeconds), kMaxCalendarSeconds) + kSecondsFrom1970To2001) *
      1000);
}

double time_from_icu(UDate time) { return (time - kSecondsFrom1970To2001 * 1000) / 1000; }

Calendar::Calendar(std::u16string_view zone, const char *locale)
    : calendar_(checked([&](UErrorCode *status) {
                  return ICU(ucal_open)(zone.data(), icu_length(zone.size()), locale, UCAL_DEFAULT,
                                        status);
                }),
                ICU(ucal_close)) {}

Calendar::Calendar(const Calendar &other)
    : calendar_(checked([&](UErrorCode *status) { return ICU(ucal_clone)(other.icu(), status); }),
                ICU(ucal_close)),
      fraction_(other.fraction_) {}

void Calendar::set_zone(std::u16string_view zone) {
  UErrorCode status = U_ZERO_ERROR;
  ICU(ucal_setTimeZone)(icu(), zone.data(), icu_length(zone.size()), &status);
  check_icu_status(status);
}

Calendar &Calendar::move_to(double time) {
  UErrorCode status = U_ZERO_ERROR;
  ICU(ucal_setMillis)(icu(), icu_time(floor(time)), &status);
  check_icu_status(status);
  fraction_ = isfinite(time) ? time - floor(time) : 0;
  return *this;
}

std::optional<double> Calendar::time() const {
  UErrorCode status = U_ZERO_ERROR;
  double time = time_from_icu(ICU(ucal_getMillis)(icu(), &status));
  if (U_FAILURE(status) || fabs(time) > kMaxCalendarSeconds) return std::nullopt;
  return time + fraction_;
}

long Calendar::field(UCalendarDateFields field) const {
  return checked([&](UErrorCode *status) { return ICU(ucal_get)(icu(), field, status); }) +
         first_month_offset(field);
}

long Calendar::value(DateUnit unit) const {
  if (unit == DateUnit::kNanosecond) return nanosecond_field(fraction_);
  return unit == DateUnit::kQuarter ? (field(UCAL_MONTH) + 2) / 3 : field(icu_field(unit));
}

std::optional<double> Calendar::transition(UTimeZoneTransitionType type) const {
  UErrorCode status = U_ZERO_ERROR;
  UDate time = 0;
  if (!ICU(ucal_getTimeZoneTransitionDate)(icu(), type, &time, &status)) return std::nullopt;
  return time_from_icu(time);
}

Period Calendar::period(DateUnit unit) {
  if (unit >= DateUnit::kHour) {
    // By subtraction, because the hour on the clock may occur twice.
    double length = longest_seconds(unit);
    double elapsed = field(UCAL_MINUTE) * 60 + field(UCAL_SECOND) + fraction_;
    return {time().value_or(NAN) - (length < 1 ? 0 : fmod(elapsed, length)), length};
  }
  long days_before = 0;
  if (is_week(unit) || unit == DateUnit::kYearForWeekOfYear)
    days_before = field(UCAL_DOW_LOCAL) - 1;
  if (unit == DateUnit::kYearForWeekOfYear) days_before += (field(UCAL_WEEK_OF_YEAR) - 1) * 7;
  if (unit == DateUnit::kYear) days_before = field(UCAL_DAY_OF_YEAR) - 1;
  if (unit == DateUnit::kQuarter) add(DateUnit::kMonth, -((field(UCAL_MONTH) - 1) % 3), false);
  if (unit == DateUnit::kQuarter || unit == DateUnit::kMonth)
    days_before = field(UCAL_DAY_OF_MONTH) - 1;
  add(DateUnit::kDay, -days_before, false);

  auto midnight = [this] {
    fraction_ = 0;
    for (auto field : {UCAL_HOUR_OF_DAY, UCAL_MINUTE, UCAL_SECOND}) ICU(ucal_set)(icu(), field, 0);
    return time().value_or(NAN);
  };
  ICU(ucal_setAttribute)(icu(), UCAL_REPEATED_WALL_TIME, UCAL_WALLTIME_FIRST);
  double start = midnight();
  if (unit == DateUnit::kYearForWeekOfYear) {
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): a year's weeks are always numbered.
    add(DateUnit::kWeekOfYear, numbering(DateUnit::kWeekOfYear, unit)->last, false);
  } else {
    add(unit == DateUnit::kWeekdayOrdinal ? DateUnit::kDay : unit, 1, false);
  }
  return {start, midnight() - start};
}

std::optional<Numbering> Calendar::numbering(DateUnit smaller, DateUnit larger) const {
  using enum DateUnit;
  struct Pair {
    DateUnit smaller, larger;
    UCalendarDateFields field;
  };
  static constexpr Pair kPairs[] = {{kYear, kEra, UCAL_YEAR},
                                    {kMonth, kYear, UCAL_MONTH},
                                    {kWeekOfYear, kYear, UCAL_WEEK_OF_YEAR},
                                    {kWeekOfYear, kYearForWeekOfYear, UCAL_WEEK_OF_YEAR},
                                    {kWeekOfMonth, kMonth, UCAL_WEEK_OF_MONTH},
                                    {kWeekdayOrdinal, kMonth, UCAL_DAY_OF_WEEK_IN_MONTH},
                                    {kDay, kYear, UCAL_DAY_OF_YEAR},
                                    {kDay, kMonth, UCAL_DAY_OF_MONTH},
                                    {kDay, kWeekOfYear, UCAL_DOW_LOCAL},
                                    {kDay, kWeekOfMonth, UCAL_DOW_LOCAL},
                                    {kWeekday, kWeekOfYear, UCAL_DOW_LOCAL},
                                    {kWeekday, kWeekOfMonth, UCAL_DOW_LOCAL},
                                    {kHour, kDay, UCAL_HOUR_OF_DAY},
                                    {kMinute, kHour, UCAL_MINUTE},
                                    {kSecond, kMinute, UCAL_SECOND}};
  for (const Pair &pair : kPairs) {
    if (pair.smaller != smaller || pair.larger != larger) continue;
    auto limit = [&](UCalendarLimitType type) {
      return checked([&](UErrorCode *status) {
               return ICU(ucal_getLimit)(icu(), pair.field, type, status);
             }) +
             first_month_offset(pair.field);
    };
    return Numbering{limit(UCAL_ACTUAL_MINIMUM), limit(UCAL_ACTUAL_MAXIMUM), field(pair.field)};
  }
  return std::nullopt;
}

std::optional<double> Calendar::compose(const DateFields &fields) {
  using enum DateUnit;
  ICU(ucal_clear)(icu());
  ICU(ucal_setAttribute)(icu(), UCAL_REPEATED_WALL_TIME, UCAL_WALLTIME_FIRST);
  ICU(ucal_set)(icu(), UCAL_YEAR, 1);
  // Where fields disagree ICU believes the one set last. A weekday alone chooses no day.
  bool has_week = fields[kWeekOfYear] || fields[kWeekOfMonth] || fields[kWeekdayOrdinal];
  for (DateUnit unit : {kEra, kYearForWeekOfYear, kYear, kWeekOfYear, kMonth, kWeekOfMonth,
                        kWeekdayOrdinal, kWeekday, kDay, kHour, kMinute, kSecond}) {
    std::optional<long> value = fields[unit];
    if (!value || (unit == kWeekday && !has_week)) continue;
    if (!is_reachable(unit, *value) || *value <= INT32_MIN || *value > INT32_MAX)
      return std::nullopt;
    ICU(ucal_set)(icu(), icu_field(unit), *value - first_month_offset(icu_field(unit)));
  }
  fraction_ = fields[kNanosecond].value_or(0) / 1e9;
  return time();
}

bool Calendar::add(DateUnit unit, long amount, bool wraps) {
  if (!is_reachable(unit, amount)) return false;
  if (unit == DateUnit::kNanosecond || (unit >= DateUnit::kHour && !wraps)) {
    std::optional<double> now = time();
    double later = now.value_or(NAN) + amount * longest_seconds(unit);
    move_to(later);
    return fabs(later) <= kMaxCalendarSeconds;
  }
  if (unit == DateUnit::kQuarter) amount *= 3;
  if (amount != static_cast<int32_t>(amount)) return false;
  UErrorCode status = U_ZERO_ERROR;
  (wraps ? ICU(ucal_roll) : ICU(ucal_add))(icu(), icu_field(unit), amount, &status);
  return U_SUCCESS(status) && time();
}

std::optional<double> Calendar::add(const DateFields &amounts, bool wraps) {
  for (size_t unit = 0; unit < kDateUnitCount; unit++) {
    long amount = amounts.values[unit].value_or(0);
    if (amount && !add(static_cast<DateUnit>(unit), amount, wraps)) return std::nullopt;
  }
  return time();
}

std::optional<long> Calendar::advance(DateUnit unit, double end) {
  double start = time().value_or(NAN);
  double count = (end - start) / longest_seconds(unit);
  if (!(fabs(count) < 0x1p63)) return std::nullopt;
  if (unit < DateUnit::kHour) {
    // Whole seconds from the start, since that is what ICU holds.
    double whole_end = end < start ? ceil(end - fraction_) : floor(end - fraction_);
    UErrorCode status = U_ZERO_ERROR;
    count = ICU(ucal_getFieldDifference)(icu(), icu_time(whole_end), icu_field(unit), &status);
    if (U_FAILURE(status)) return std::nullopt;
    if (unit == DateUnit::kQuarter) count /= 3;
  }
  auto whole = static_cast<long>(count);
  move_to(start).add(unit, whole, false);
  return whole;
}

}  // namespace graft
