// Calls C++ in the middle of a message send, keeping every argument register.
#include "runtime/platform/layout.h"
#include "runtime/platform/functions.inc"

// `one` and `pair` are both stores or both loads.
.macro MOVE_ARGUMENTS one, pair
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    \one q\n, [sp, #\n * FRAME_VECTOR_SIZE]
  .endr
  add x9, sp, #FRAME_INTEGERS
  \pair x0, x1, [x9]
  \pair x2, x3, [x9, #16]
  \pair x4, x5, [x9, #32]
  \pair x6, x7, [x9, #48]
  \one x8, [sp, #FRAME_RESULT_ADDRESS]
.endm

// x17: a graft_forwarder.
FUNCTION graft_call_with_frame
  stp x29, x30, [sp, #-16]!
  .cfi_def_cfa_offset 16
  .cfi_offset x29, -16
  .cfi_offset x30, -8
  mov x29, sp
  .cfi_def_cfa_register x29
  sub sp, sp, #FRAME_SIZE

  MOVE_ARGUMENTS str, stp
  add x10, x29, #16
  str x10, [sp, #FRAME_STACK_ARGUMENTS]
  mov x0, sp
  mov x1, x9
  blr x17
  mov x17, x0

  // Results travel in the same registers as arguments.
  MOVE_ARGUMENTS ldr, ldp
  mov sp, x29
  ldp x29, x30, [sp], #16
  .cfi_def_cfa sp, 0
  .cfi_restore x29
  .cfi_restore x30
  cbz x17, 1f
  br x17
1:
  ret
END graft_call_with_frame
