// Zeroing weak references.
//
// A weak variable holds the real pointer, and its object keeps a table of such variables. Whatever
// reads or changes a variable holds the lock of the object it points to, and checks that it still
// points there. Deallocation zeroes the variables under that lock before it frees the memory. So
// while the check holds, the object's isa can be read, and its count says whether it is dying.
#pragma once

#include <objc/objc.h>

#include "runtime/platform/vector.h"

namespace graft {

enum class IfDying { kAbort, kStoreNil };

// These two return what they stored.
id init_weak(id *variable, id object, IfDying if_dying);
id store_weak(id *variable, id object, IfDying if_dying);

id load_weak_retained(id *variable);
void destroy_weak(id *variable);

// `to` is uninitialized.
void copy_weak(id *to, id *from);
void move_weak(id *to, id *from);

void zero_weak_references(id object);

// For debugging.
Vector<id *> weak_variables_of(id object);

}  // namespace graft
