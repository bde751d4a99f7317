// NSZombieEnabled. A dead object keeps its memory and takes the class _NSZombie_<its class>, which
// has no methods, no cache and no shortcuts. So any message, even a retain, takes the slow path.
#pragma once

#include "runtime/model/classes.h"

namespace graft {

void make_instances_leave_zombies(Class root) REQUIRES(class_lock);

// The name of the class that a zombie had, or null for any other object.
const char *former_class_name(id object);

void abort_if_zombie(id receiver, SEL name);

}  // namespace graft
