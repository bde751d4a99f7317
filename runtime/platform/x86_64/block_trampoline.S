// Turns a method call, (self, _cmd, …), into a block call, (block, self, …).
#include "runtime/platform/layout.h"
#include "runtime/platform/functions.inc"

HIDDEN_FUNCTION graft_block_trampoline
1:
  lea 1b + TRAMPOLINE_SLOT_DISTANCE(%rip), %r10
  jmp *TRAMPOLINE_SLOT_ENTRY(%r10)
  .balign TRAMPOLINE_SIZE
END graft_block_trampoline

HIDDEN_FUNCTION graft_block_entry
  mov %rdi, %rsi
  mov TRAMPOLINE_SLOT_BLOCK(%r10), %rdi
  jmp *BLOCK_INVOKE(%rdi)
END graft_block_entry

HIDDEN_FUNCTION graft_block_entry_stret
  mov %rsi, %rdx
  mov TRAMPOLINE_SLOT_BLOCK(%r10), %rsi
  jmp *BLOCK_INVOKE(%rsi)
END graft_block_entry_stret
