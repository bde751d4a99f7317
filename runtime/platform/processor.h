// What each processor's folder supplies.
#pragma once

#include <objc/graft.h>

#include <cstddef>

namespace graft {

constexpr size_t kCacheLineSize = 64;

// Whether the address of a result returned in memory takes the place of the first argument.
#ifdef __x86_64__
constexpr bool kResultAddressComesFirst = true;
#else
constexpr bool kResultAddressComesFirst = false;
#endif

void detect_processor();

// One step of a spin loop.
void relax_processor();

// _objc_msgForward, or its struct-return form where the processor has one.
IMP forwarding_imp(bool result_address_first);

}  // namespace graft

extern "C" {
// The default forward handlers: they save the registers and call graft_forward().
void graft_default_forward_handler();
void graft_default_forward_handler_stret();

// One trampoline's code, to be copied. It jumps to its BlockSlot's entry.
extern const std::byte graft_block_trampoline[];
// These move the receiver over the selector, put the block first, and call it.
void graft_block_entry();
void graft_block_entry_stret();
}
