// Where a message with no method goes. The runtime knows nothing of forwardInvocation: and its
// relatives: _objc_msgForward jumps to a handler, and the default one calls Foundation's forwarder.
#pragma once

#include <objc/graft.h>

#include <atomic>

// _objc_msgForward and _objc_msgForward_stret jump through these.
extern "C" std::atomic<IMP> graft_forward_handler;
extern "C" std::atomic<IMP> graft_forward_handler_stret;

namespace graft {

extern std::atomic<graft_forwarder> forwarder;

}  // namespace graft
