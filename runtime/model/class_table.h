// The classes that can be found by name.
#pragma once

#include "runtime/model/classes.h"

namespace graft {

// Adds the class, or returns the one that already has its name.
Class add_class_unless_present(Class cls) REQUIRES(class_lock);
void remove_class(Class cls) REQUIRES(class_lock);

Class find_class(std::string_view name) REQUIRES(class_lock);
Vector<Class> all_classes() REQUIRES(class_lock);

}  // namespace graft
