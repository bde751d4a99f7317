// Messages that the debugging aids send to learn what only Foundation knows.
#pragma once

#include "runtime/dispatch/lookup.h"
#include "runtime/dispatch/send.h"
#include "runtime/model/class_of.h"

namespace graft {

// Zero if the object has no such method: it is not resolved or forwarded.
template <typename Result = id, typename... Arguments>
Result ask(id object, const char *question, Arguments... arguments) {
  Class cls = class_of(object);
  SEL name = register_selector(question);
  if (!cls || !look_up_without_resolving(cls, name)) return Result();
  return call<Result>(objc_msgSend, object, name, arguments...);
}

}  // namespace graft
