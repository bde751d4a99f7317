// Keeping a block.
#pragma once

#include <Block.h>

#include "foundation/support/ref.h"

namespace graft {

template <typename Block>
Ref<Block> copy_of_block(Block block) {
  return adopt((Block)_Block_copy((const void *)block));
}

}  // namespace graft
