// Raising NSException from C++ and Objective-C++. Formats are NSString's, so %@ works.
#pragma once

#include <objc/objc.h>

namespace graft {

[[noreturn]] void raise_invalid_argument(const char *format, ...);
[[noreturn]] void raise_range(const char *format, ...);
[[noreturn]] void raise_inconsistency(const char *format, ...);
[[noreturn]] void raise_generic(const char *format, ...);
[[noreturn]] void raise_named(id name, const char *format, ...);

// For a primitive method of a class cluster that the receiver's class has not supplied.
[[noreturn]] void raise_abstract(id receiver, SEL selector);

}  // namespace graft
