// What a debugger shows of live objects and classes.
#pragma once

#include <objc/objc.h>

#include <string>

namespace graft {

// Whether the first word at a readable address names a class.
bool looks_like_object(id candidate);

// The -debugDescription, or else the class and the address.
std::string describe_value(id object);

// The isa, count, references, weak variables and observers.
std::string describe_object(id object);

// The compiled description, the writable state and the cache, of a class and of its metaclass.
std::string describe_class(Class cls);

}  // namespace graft
