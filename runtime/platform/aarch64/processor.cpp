#include "runtime/platform/processor.h"

#include <objc/message.h>

#include "runtime/platform/layout.h"

namespace graft {

static_assert(offsetof(graft_message_frame, resultAddress) == FRAME_RESULT_ADDRESS);

// Every AArch64 processor passes vector arguments in the same 16-byte registers.
void detect_processor() {}

void relax_processor() { __builtin_arm_yield(); }

IMP forwarding_imp(bool /*result_address_first*/) { return _objc_msgForward; }

}  // namespace graft
