#include "runtime/dispatch/forwarding.h"

#include "runtime/model/class_of.h"
#include "runtime/model/classes.h"
#include "runtime/platform/diagnostics.h"

constinit std::atomic<IMP> graft_forward_handler = graft_default_forward_handler;
constinit std::atomic<IMP> graft_forward_handler_stret = graft_default_forward_handler_stret;

namespace graft {
namespace {

IMP abort_unrecognized(graft_message_frame * /*frame*/, id *receiver) {
  Class cls = class_of(*receiver);
  fatal(
      "%c[%s %s]: unrecognized selector sent to instance %p (no message forward handler is "
      "installed)",
      cls ? method_sign(cls) : '-', name_of(cls), name_of(reinterpret_cast<SEL>(receiver[1])),
      static_cast<void *>(*receiver));
}

}  // namespace

constinit std::atomic<graft_forwarder> forwarder = abort_unrecognized;

// The default handlers call this.
extern "C" IMP graft_forward(graft_message_frame *frame, id *receiver) {
  return forwarder.load(std::memory_order_acquire)(frame, receiver);
}

}  // namespace graft
