// Works out which keys of which objects a key path's value depends on, as things are now.
#pragma once

#include "foundation/observing/observations.h"

namespace graft {

// Dependencies can lead on for ever, through getters that make new objects.
inline constexpr size_t kMaxWatchSteps = 4096;

struct PlannedWatch {
  Ref<id> object;
  HashedKey key;
  WatchRole role;
  Class notifying;
};

// Calls the getters along the path. Each key of an object appears once.
Buffer<PlannedWatch> plan_watches(id root, NSString *path);

// Raises for an array, a set or an ordered set, which cannot be observed.
void check_observable(id object, const char *method, NSString *path);

}  // namespace graft
