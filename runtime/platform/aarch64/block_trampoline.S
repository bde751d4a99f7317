// Turns a method call, (self, _cmd, …), into a block call, (block, self, …).
#include "runtime/platform/layout.h"
#include "runtime/platform/functions.inc"

HIDDEN_FUNCTION graft_block_trampoline
  adr x16, . + TRAMPOLINE_SLOT_DISTANCE
  ldr x17, [x16, #TRAMPOLINE_SLOT_ENTRY]
  br x17
  .balign TRAMPOLINE_SIZE
END graft_block_trampoline

// A result's address has a register of its own, so one entry serves both kinds of block.
.globl graft_block_entry_stret
.hidden graft_block_entry_stret
HIDDEN_FUNCTION graft_block_entry
graft_block_entry_stret:
  mov x1, x0
  ldr x0, [x16, #TRAMPOLINE_SLOT_BLOCK]
  ldr x17, [x0, #BLOCK_INVOKE]
  br x17
END graft_block_entry
