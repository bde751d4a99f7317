// Categories. One on a class that nothing has used yet waits until the class is realized.
#pragma once

#include "runtime/model/classes.h"

namespace graft {

void add_category(Category category) REQUIRES(class_lock);
void attach_waiting_categories(Class cls) REQUIRES(class_lock);

// Puts compiled lists in front of what the class has. Call note_methods_changed() afterwards.
void attach_members(Class cls, MethodList *methods, PropertyList *properties,
                    ProtocolList *protocols) REQUIRES(class_lock);

}  // namespace graft
