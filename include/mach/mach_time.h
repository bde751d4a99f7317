// Darwin's monotonic clocks. A tick is one nanosecond.
#ifndef GRAFT_MACH_MACH_TIME_H
#define GRAFT_MACH_MACH_TIME_H

#include <mach/clock_types.h>
#include <objc/objc-api.h>
#include <stdint.h>

typedef int kern_return_t;
#define KERN_SUCCESS 0

typedef struct mach_timebase_info {
  uint32_t numer;
  uint32_t denom;
} mach_timebase_info_data_t, *mach_timebase_info_t;

OBJC_EXPORT kern_return_t mach_timebase_info(mach_timebase_info_t info);
OBJC_EXPORT uint64_t mach_absolute_time(void);
// This one goes on while the machine sleeps.
OBJC_EXPORT uint64_t mach_continuous_time(void);
OBJC_EXPORT kern_return_t mach_wait_until(uint64_t deadline);

#endif
