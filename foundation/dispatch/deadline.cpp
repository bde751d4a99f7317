// Arithmetic on dispatch_time_t.
#include "foundation/dispatch/deadline.h"

#include <algorithm>

static bool is_wall_time(dispatch_time_t when) { return static_cast<int64_t>(when) < 0; }

static int64_t wall_nanoseconds(dispatch_time_t when) {
  if (when == DISPATCH_WALLTIME_NOW) return graft::read_clock(CLOCK_REALTIME);
  return static_cast<int64_t>(std::min<uint64_t>(-when, graft::kNever));
}

// The earliest times on each clock are moved clear of the named constants.
static dispatch_time_t wall_time(int64_t nanoseconds) {
  return nanoseconds == graft::kNever ? DISPATCH_TIME_FOREVER : -std::max<int64_t>(nanoseconds, 3);
}

static dispatch_time_t monotonic_time(graft::Instant instant) {
  return instant == graft::kNever ? DISPATCH_TIME_FOREVER : std::max<int64_t>(instant, 1);
}

graft::Instant graft::dispatch::deadline_of(dispatch_time_t when) {
  if (when == DISPATCH_TIME_FOREVER) return kNever;
  if (when == DISPATCH_TIME_NOW) return now();
  if (!is_wall_time(when)) return static_cast<Instant>(when);
  int64_t remaining = wall_nanoseconds(when) - read_clock(CLOCK_REALTIME);
  return advanced(now(), remaining);
}

dispatch_time_t dispatch_time(dispatch_time_t when, int64_t delta) {
  if (when == DISPATCH_TIME_FOREVER) return when;
  if (is_wall_time(when)) return wall_time(graft::advanced(wall_nanoseconds(when), delta));
  return monotonic_time(graft::advanced(graft::dispatch::deadline_of(when), delta));
}

dispatch_time_t dispatch_walltime(const timespec *when, int64_t delta) {
  if (!when) return dispatch_time(DISPATCH_WALLTIME_NOW, delta);
  if (when->tv_sec >= graft::kNever / graft::kNanosecondsPerSecond) return DISPATCH_TIME_FOREVER;
  return wall_time(graft::advanced(when->tv_sec < 0 ? 0 : graft::nanoseconds_in(*when), delta));
}
