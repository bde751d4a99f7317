// Sends a message whose selector is known only at run time.
#pragma once

#include <objc/message.h>

namespace graft {

// Result must be a type that is returned in registers.
template <typename Result = void, typename... Arguments>
Result send_selector(id receiver, SEL selector, Arguments... arguments) {
  using Function = Result (*)(id, SEL, Arguments...);
  return reinterpret_cast<Function>(objc_msgSend)(receiver, selector, arguments...);
}

}  // namespace graft
