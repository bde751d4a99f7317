// Blocks as work for a queue.
#pragma once

#include "foundation/dispatch/queue.h"

namespace graft::dispatch {

// Exclusive for a block that was created as a barrier. Ends the process if the block is null.
Access access_for(dispatch_block_t block);

// A call to a copy of the block. Ends the process if the block is null.
Call copying(dispatch_block_t block);

}  // namespace graft::dispatch
