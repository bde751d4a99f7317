// The real class of a message's receiver, without a call unless the receiver is tagged.
#pragma once

#include <objc/graft.h>

namespace graft {

inline Class class_of_receiver(id receiver) {
  if (_objc_isTaggedPointer(receiver)) [[unlikely]]
    return object_getClass(receiver);
  return graft_classOfHeapObject(receiver);
}

}  // namespace graft
