// Sending a message from C++.
#pragma once

#include <objc/message.h>

#include "runtime/model/selectors.h"

namespace graft {

template <typename Result = id, typename... Arguments>
Result call(IMP imp, id receiver, SEL name, Arguments... arguments) {
  return reinterpret_cast<Result (*)(id, SEL, Arguments...)>(imp)(receiver, name, arguments...);
}

template <typename Result = id, typename... Arguments>
Result send(id receiver, Known name, Arguments... arguments) {
  return call<Result>(objc_msgSend, receiver, selector(name), arguments...);
}

}  // namespace graft
