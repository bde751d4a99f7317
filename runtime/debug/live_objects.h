// The objects and __block variables that are alive, for the search for retain cycles.
//
// Each root class is given a .cxx_construct and a .cxx_destruct that keep the list, so allocation
// needs no test of its own. Blocks are not listed: a cycle reaches one from something that is.
#pragma once

#include "runtime/debug/references.h"

namespace graft {

void record_instances(Class root) REQUIRES(class_lock);
void record_box(ByrefBox &on_heap, const ByrefBox &on_stack);

// Objects, oldest first, and then boxes.
Vector<Holder> live_holders();

Vector<Reference> references_of(Holder holder);

}  // namespace graft
