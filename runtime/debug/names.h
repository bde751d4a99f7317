// How the debugging aids name things.
#pragma once

#include <string>

#include "runtime/model/classes.h"

namespace graft {

[[gnu::format(printf, 1, 2)]] std::string formatted(const char *format, ...);

// "-[Class selector]", or with a plus for a metaclass.
std::string name_of_message(Class cls, SEL name);

// "Class" or "Class(Category)", for a method that `cls` has or inherits.
std::string name_of_provider(Class cls, Method method) REQUIRES(class_lock);

// A selector's name, an exported symbol's, or else the address.
std::string name_of_association_key(const void *key);

}  // namespace graft
