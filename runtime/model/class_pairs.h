// Classes made at run time.
#pragma once

#include "runtime/model/classes.h"

namespace graft {

// Null if the name is taken or the superclass is still under construction.
Class allocate_class_pair(Class superclass, const char *name, size_t extra_bytes);
void register_class_pair(Class cls);

// Makes and registers a permanent class at an address that compiled code already refers to.
Class make_class_pair_at(void *storage, Class superclass, const char *name);

// A copy of an initialized class with methods of its own. It shares the original's metaclass.
Class duplicate_class(Class original, const char *name, size_t extra_bytes);

// Logs why, if the class cannot be disposed of.
bool can_dispose_class_pair(Class cls);
void dispose_class_pair(Class cls);

}  // namespace graft
