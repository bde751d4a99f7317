// Blocks. One on the heap is an ordinary object with a packed isa, so counting, weak references and
// associations need nothing special. One on the stack or in static memory is uncounted.
#pragma once

#include "runtime/abi/block.h"

namespace graft {

// Makes the three classes whose addresses compiled blocks hold.
void make_block_classes();

void *copy_block(const void *block);
void release_block(const void *block);

// For the helpers that the compiler writes. `kind` is a combination of CaptureKind.
void copy_capture(void *to, const void *value, int kind);
void dispose_capture(const void *value, int kind);

const char *signature_of(const Block &block);

}  // namespace graft
