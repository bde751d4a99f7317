// Sorting of small integers without comparing them.
#pragma once

#include <objc/objc.h>
#include <stddef.h>

namespace graft {

// Sorts as -compare: would, stably. Does nothing and returns false unless all the objects are
// tagged integers, and enough of them to repay a radix sort.
bool try_sort_integers(id *objects, size_t count);

}  // namespace graft
