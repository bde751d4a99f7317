// Finds the methods and instance variables that are named after a key.
#pragma once

#include <objc/runtime.h>

#include <initializer_list>
#include <string>

#include "foundation/support/allocator.h"

namespace graft {

// In a pattern, "%k" stands for the key and "%K" for the key with a capital: "set%K:".
class MemberSearch {
 public:
  MemberSearch(Class cls, std::string key);

  Method method(const char *pattern) const;

  // Null if the class has no such method.
  SEL selector(const char *pattern) const;

  // The first method or variable, in order, whose type `accepts` takes.
  Method first_method(std::initializer_list<const char *> patterns, bool (*accepts)(Method)) const;
  Ivar variable(bool (*accepts)(const char *encoding)) const;

 private:
  std::string expand(std::string_view pattern) const;

  Class class_;
  std::string key_;
  // Selectors are never freed, so one is made up from a key only if a resolver might want it.
  bool may_resolve_;
  // Otherwise these are all the methods that could match.
  Buffer<Method> candidates_;
};

// Where the type of a method's last argument starts, after its qualifiers.
const char *last_argument_type(Method method);

}  // namespace graft
