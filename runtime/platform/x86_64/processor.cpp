#include "runtime/platform/processor.h"

#include <objc/message.h>
#include <sys/platform/x86.h>

#include "runtime/platform/layout.h"

// The size in bytes of the vector registers that arguments can be in. frame.S reads it.
extern "C" {
constinit uint8_t graft_vector_size = 16;
}

namespace graft {

static_assert(offsetof(graft_message_frame, vectorArgumentCount) == FRAME_VECTOR_ARGUMENT_COUNT);
static_assert(offsetof(graft_message_frame, x87ResultCount) == FRAME_X87_RESULT_COUNT);
static_assert(offsetof(graft_message_frame, x87Results) == FRAME_X87_RESULTS);

// Asks glibc, because the cpuid instruction traps in a virtual machine.
void detect_processor() {
  if (CPU_FEATURE_ACTIVE(AVX)) graft_vector_size = 32;
  if (CPU_FEATURE_ACTIVE(AVX512F)) graft_vector_size = 64;
}

void relax_processor() { __builtin_ia32_pause(); }

IMP forwarding_imp(bool result_address_first) {
  return result_address_first ? _objc_msgForward_stret : _objc_msgForward;
}

}  // namespace graft
