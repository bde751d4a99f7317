// objc_msgSend and its relatives. Each finds a method and jumps to it with the caller's arguments,
// x0 to x8 and v0 to v7, untouched. model/method_cache.h describes the table they probe.
//
// Class, cache, slot and method are each loaded through the address that the last load gave, and
// AArch64 keeps such loads in order. Only the IMP needs an acquire: its code reads data that it has
// no address dependency on, such as a block trampoline's slot, or what +initialize wrote.
#include "runtime/platform/layout.h"
#include "runtime/platform/functions.inc"

.macro LOAD_ADDRESS register, symbol
  adrp \register, :got:\symbol
  ldr \register, [\register, :got_lo12:\symbol]
.endm

// Jumps to the method in x17.
.macro JUMP_TO_METHOD
  add x17, x17, #METHOD_IMP
  ldar x17, [x17]
  br x17
.endm

// Has `function` find the IMP, with the registers saved around it.
.macro ASK function
  LOAD_ADDRESS x17, \function
  LOAD_ADDRESS x16, graft_call_with_frame
  br x16
.endm

// Sends to the class in x16.
.macro SEND is_super, on_miss
  ldr x10, [x16, #CLASS_CACHE]
  ldr w11, [x10, #CACHE_BYTE_MASK]
  add x10, x10, #CACHE_SLOTS
  and x12, x1, x11
1:
  ldr x17, [x10, x12]
  ldr x13, [x17, #METHOD_NAME]
  cmp x13, x1
  b.ne 2f
  .if \is_super
    ldr x0, [x0, #SUPER_RECEIVER]
  .endif
  JUMP_TO_METHOD
2:
  add x12, x12, #8
  and x12, x12, x11
  cbnz x13, 1b
4:
  ASK \on_miss
.endm

.macro RETURN_ZERO
  mov x1, #0
  .irp n, 0, 1, 2, 3
    movi d\n, #0                           // clears the whole vector
  .endr
  ret
.endm

COPIED_FUNCTION objc_msgSend
  cmp x0, #0
  b.le 8f                                   // nil is zero, and a tagged pointer is negative
  ldr x16, [x0]
  and x16, x16, #ISA_CLASS_MASK
7:
  SEND 0, graft_find_imp
8:
  b.eq 9f
  ubfx x11, x0, #TAG_INDEX_SHIFT, #63 - TAG_INDEX_SHIFT
  LOAD_ADDRESS x10, graft_tagged_classes
  ldr x16, [x10, x11, lsl #3]
  cbnz x16, 7b
  b 4b
9:
  RETURN_ZERO
END objc_msgSend

COPIED_FUNCTION objc_msgSendSuper
  ldr x16, [x0, #SUPER_CLASS]
  SEND 1, graft_find_super_imp
END objc_msgSendSuper

COPIED_FUNCTION objc_msgSendSuper2
  ldr x16, [x0, #SUPER_CLASS]
  ldr x16, [x16, #CLASS_SUPERCLASS]
  SEND 1, graft_find_super2_imp
END objc_msgSendSuper2

#ifndef GRAFT_LOCAL_COPY

FUNCTION method_invoke
  mov x17, x1
  ldr x1, [x17, #METHOD_NAME]
  JUMP_TO_METHOD
END method_invoke

FUNCTION _objc_msgForward
  LOAD_ADDRESS x17, graft_forward_handler
  ldar x17, [x17]
  br x17
END _objc_msgForward

// A result's address has a register of its own, so one handler serves both kinds of method.
.globl graft_default_forward_handler_stret
.hidden graft_default_forward_handler_stret
HIDDEN_FUNCTION graft_default_forward_handler
graft_default_forward_handler_stret:
  ASK graft_forward
END graft_default_forward_handler

#endif
