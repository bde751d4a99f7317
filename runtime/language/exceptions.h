// Objective-C exceptions are C++ exceptions.
//
// Clang describes each @catch clause with what looks like a std::type_info whose vtable is
// objc_ehtype_vtable. That is CatchClause's vtable, so the C++ runtime's ordinary search for a
// handler asks it whether the thrown type matches, and it answers by the class of the object.
#pragma once

#include <objc/objc-exception.h>

#include <atomic>

namespace graft {

extern std::atomic<objc_exception_preprocessor> exception_preprocessor;
extern std::atomic<objc_exception_matcher> exception_matcher;
extern std::atomic<objc_uncaught_exception_handler> uncaught_exception_handler;

// Does not return. It is not marked so, which lets it leave no frame: the unwinder steps through
// each frame twice, and that is most of what an exception costs.
void throw_object(id object);

// Lets the uncaught-exception handler see an object before the process ends.
void install_terminate_handler();

}  // namespace graft
