// The questions that NSObject answers about an object's class. This header is safe to include from
// Objective-C++, where the runtime's own definition of a class is not.
#pragma once

#include <objc/runtime.h>

namespace graft {

// [object class], which an object can override to hide its real class.
Class apparent_class(id object);

BOOL is_subclass(Class cls, Class ancestor);
BOOL instances_respond(Class cls, SEL name);

// These three go by the apparent class.
BOOL is_kind_of(id object, Class ancestor);
BOOL responds_to(id object, SEL name);
BOOL conforms_to(id object, id protocol);

BOOL instances_conform(Class cls, id protocol);

}  // namespace graft
