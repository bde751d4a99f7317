// Block.h, and blocks as method implementations.
#include <Block.h>
#include <objc/runtime.h>

#include "runtime/language/block_imps.h"
#include "runtime/language/blocks.h"
#include "runtime/platform/diagnostics.h"

using namespace graft;

[[gnu::flatten]] void *_Block_copy(const void *block) { return copy_block(block); }

[[gnu::flatten]] void _Block_release(const void *block) { release_block(block); }

const char *_Block_signature(void *block) { return signature_of(*static_cast<Block *>(block)); }

void _Block_object_assign(void *to, const void *value, int kind) { copy_capture(to, value, kind); }

void _Block_object_dispose(const void *value, int kind) { dispose_capture(value, kind); }

IMP imp_implementationWithBlock(id block) {
  if (!block) fatal("imp_implementationWithBlock called with a nil block");
  return make_block_imp(block);
}

id imp_getBlock(IMP imp) { return block_of_imp(imp); }

BOOL imp_removeBlock(IMP imp) { return remove_block_imp(imp); }
