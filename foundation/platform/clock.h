// The monotonic clock, which every wait and timer is measured on.
#pragma once

#include <stdint.h>
#include <time.h>

namespace graft {

// Nanoseconds on the monotonic clock, which is never negative.
using Instant = int64_t;

constexpr Instant kNever = INT64_MAX;
constexpr int64_t kNanosecondsPerSecond = 1'000'000'000;

inline int64_t nanoseconds_in(const timespec &time) {
  return time.tv_sec * kNanosecondsPerSecond + time.tv_nsec;
}

inline timespec as_timespec(Instant instant) {
  return {instant / kNanosecondsPerSecond, instant % kNanosecondsPerSecond};
}

inline int64_t read_clock(clockid_t clock) {
  timespec time;
  clock_gettime(clock, &time);
  return nanoseconds_in(time);
}

inline Instant now() { return read_clock(CLOCK_MONOTONIC); }

// Stops at zero and at kNever.
inline Instant advanced(Instant instant, int64_t nanoseconds) {
  Instant sum;
  if (instant == kNever || __builtin_add_overflow(instant, nanoseconds, &sum)) return kNever;
  return sum < 0 ? 0 : sum;
}

// Negative times and NaN count as zero, and centuries as for ever.
inline int64_t nanoseconds_in(double seconds) {
  if (!(seconds > 0)) return 0;
  return seconds < 9e9 ? static_cast<int64_t>(seconds * kNanosecondsPerSecond) : kNever;
}

inline Instant after_seconds(double seconds) { return advanced(now(), nanoseconds_in(seconds)); }

// The first of due, due + interval, due + 2 * interval… that is after `present`.
inline Instant next_tick(Instant due, int64_t interval, Instant present) {
  return advanced(present - (present - due) % interval, interval);
}

}  // namespace graft
