// Deadlines for dispatch.
#ifndef GRAFT_DISPATCH_TIME_H
#define GRAFT_DISPATCH_TIME_H

#include <dispatch/base.h>
#include <mach/clock_types.h>

struct timespec;

// Nanoseconds on the monotonic clock or, negated, on the wall clock.
typedef uint64_t dispatch_time_t;

#define DISPATCH_TIME_NOW (0ULL)
#define DISPATCH_TIME_FOREVER (~0ULL)
#define DISPATCH_WALLTIME_NOW (~1ULL)

DISPATCH_EXPORT dispatch_time_t dispatch_time(dispatch_time_t when, int64_t delta);
DISPATCH_EXPORT dispatch_time_t dispatch_walltime(const struct timespec *_Nullable when,
                                                  int64_t delta);

#endif
