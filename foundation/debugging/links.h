// Naming what a collection holds, for -graft_visitReferences: (objc/graft-debug.h).
#pragma once

#include <objc/graft-debug.h>

namespace graft {

// Any of the objects may be nil.
void visit_element(id element, size_t index, graft_reference_visitor visit);
void visit_entry(id key, id value, graft_reference_visitor visit);

}  // namespace graft
