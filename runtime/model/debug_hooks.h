// Where the debugging aids in debug/ join the slow paths. A hook is null until its switch is on,
// and is set before any user code runs.
#pragma once

#include "runtime/abi/block.h"
#include "runtime/abi/metadata.h"

namespace graft {

struct DebugHooks {
  // With class_lock held, before any other thread can use the class.
  void (*class_realized)(Class cls);
  // These two are for a class with kUncached. `searched` is where the search for a method begins.
  void (*will_send)(id receiver, Class searched, SEL name);
  Method (*resolve)(Class searched, SEL name);
  // For a __block variable that has helpers.
  void (*box_moved)(ByrefBox &on_heap, const ByrefBox &on_stack);
};

inline constinit DebugHooks debug_hooks{};

}  // namespace graft
