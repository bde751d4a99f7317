// +initialize, which a class receives once, after its superclass and before any other message.
//
// A class is untouched, claimed by one thread, or initialized. The claiming thread may message it
// freely; other threads sleep. No lock is held while +initialize runs, so
// unrelated classes initialize in parallel. Nothing is cached until the class is initialized, and
// that is what brings every early send to the check.
//
// A superclass's +initialize may message a subclass, whose own +initialize then returns first.
// Other threads could reach the half-initialized superclass through it, so the subclass stays
// claimed until the superclass is done.
//
// Two threads may enter a cycle of +initialize methods at different classes. The one that would
// complete the deadlock goes on instead, as it would if the whole cycle were on one thread.
#pragma once

#include "runtime/model/classes.h"

namespace graft {

void initialize_slowly(Class cls);

// On return this thread may message the class. A metaclass stands for its class.
inline void ensure_initialized(Class cls) {
  if (!has(cls, kInitialized)) [[unlikely]]
    initialize_slowly(cls);
}

// Whether ensure_initialized() would return without running or awaiting anything.
bool is_open_to_this_thread(Class cls);

// Drops the claims of the threads that the child does not have.
void reset_initialization_after_fork(bool parent_had_threads);

}  // namespace graft
