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

// Wraps an object for __cxa_throw(), which the caller calls: each frame costs the unwinder time.
struct WrappedException {
  void *memory;
  void *type;
  void (*destroy)(void *memory);
};
WrappedException wrap_exception(id object);

// Lets the uncaught-exception handler see an object before the process ends.
void install_terminate_handler();

}  // namespace graft
