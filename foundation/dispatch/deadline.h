// Dispatch's times as instants.
#pragma once

#include <dispatch/time.h>

#include "foundation/platform/clock.h"

namespace graft::dispatch {

// What a wait returns on Darwin when its time runs out.
constexpr intptr_t kTimedOut = 49;

// A wall-clock time becomes the instant that is as far away now.
Instant deadline_of(dispatch_time_t when);

}  // namespace graft::dispatch
