// Choosing what a message with no method does.
#include "runtime/dispatch/forwarding.h"

void objc_setForwardHandler(void *handler, void *structReturnHandler) {
  graft_forward_handler = reinterpret_cast<IMP>(handler);
  graft_forward_handler_stret = reinterpret_cast<IMP>(structReturnHandler);
}

void graft_setForwarder(graft_forwarder forwarder) { graft::forwarder = forwarder; }
