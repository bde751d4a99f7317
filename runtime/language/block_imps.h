// Blocks as method implementations.
//
// Such an IMP is one of many identical trampolines in a run of executable pages. It finds its block
// in a slot at a fixed distance, in the writable pages that follow, so making one writes no code.
#pragma once

#include <objc/objc.h>

namespace graft {

// Keeps a copy of the block.
IMP make_block_imp(id block);

// Nil for any other IMP.
id block_of_imp(IMP imp);
bool remove_block_imp(IMP imp);

}  // namespace graft
