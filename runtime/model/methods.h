// Finding, adding and swizzling methods, and keeping caches and flags true to them.
#pragma once

#include "runtime/model/classes.h"

namespace graft {

// Searches the class and then its superclasses.
Method search_methods(Class cls, SEL name) REQUIRES(class_lock);

// Adds a method, or returns the one that the class itself already has.
Method add_method_unless_present(Class cls, SEL name, IMP imp, const char *types)
    REQUIRES(class_lock);

// Returns the IMP that it replaced.
IMP set_implementation(Method method, IMP imp) REQUIRES(class_lock);

// Updates the cache, flags and generation of the class and of each one below it.
void note_methods_changed(Class cls) REQUIRES(class_lock);

// Empties the caches of a class, its metaclass and their descendants, or of every class for null.
void flush_caches(Class cls) REQUIRES(class_lock);

void ensure_root_answers_initialize(Class root) REQUIRES(class_lock);

// A method in a compiled list, whether or not the list has joined a class.
Method find_compiled_method(MethodList *methods, std::string_view name);

// Remembers NSObject's own IMPs, before anything can replace them.
void record_default_methods();

void do_nothing(id self, SEL command);

}  // namespace graft
