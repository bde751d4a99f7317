// objc_msgSend and its relatives. Each finds a method and jumps to it with the caller's arguments
// untouched, so only r10 and r11 are free. dispatch/method_cache.h describes the table they probe.
#include "runtime/platform/layout.h"
#include "runtime/platform/functions.inc"

// How a method returns its result. With STRET its address is in rdi, and the arguments move along.
#define PLAIN 0
#define STRET 1
#define FPRET 2
#define FP2RET 3

// Jumps to the method in r11.
.macro JUMP_TO_METHOD receiver, returns, is_super
  .if \is_super
    mov SUPER_RECEIVER(\receiver), \receiver
  .endif
  .if \returns == STRET
    mov METHOD_IMP(%r11), %r11
    cmp _objc_msgForward@GOTPCREL(%rip), %r11
    cmove _objc_msgForward_stret@GOTPCREL(%rip), %r11
    jmp *%r11
  .else
    jmp *METHOD_IMP(%r11)
  .endif
.endm

// Has `function` find the IMP, with the registers saved around it.
.macro ASK function, returns
  mov \function@GOTPCREL(%rip), %r11
  .if \returns == STRET
    mov $8, %r10d
  .else
    xor %r10d, %r10d
  .endif
  jmp *graft_call_with_frame@GOTPCREL(%rip)
.endm

// Sends to the class in r10.
.macro SEND receiver, selector, returns, is_super, on_miss
  mov \selector, %r11
  and CLASS_CACHE_MASK(%r10), %r11d        // before the table, so never too large for it
  mov CLASS_CACHE(%r10), %r10
  mov CACHE_SLOTS(%r10, %r11), %r11
  cmp METHOD_NAME(%r11), \selector
  jne 1f
  JUMP_TO_METHOD \receiver, \returns, \is_super

  // The first slot held something else. Walking on takes a third register.
1:
  mov %rax, -8(%rsp)
  mov \selector, %rax
2:
  cmpq $0, METHOD_NAME(%r11)
  je 3f
  add $8, %eax
  and CACHE_BYTE_MASK(%r10), %eax
  mov CACHE_SLOTS(%r10, %rax), %r11
  cmp METHOD_NAME(%r11), \selector
  jne 2b
  mov -8(%rsp), %rax
  JUMP_TO_METHOD \receiver, \returns, \is_super
3:
  mov -8(%rsp), %rax
4:
  ASK \on_miss, \returns
.endm

.macro RETURN_ZERO returns
  .if \returns == STRET
    mov %rdi, %rax
  .else
    xor %eax, %eax
    xor %edx, %edx
    xorps %xmm0, %xmm0
    xorps %xmm1, %xmm1
  .endif
  .if \returns >= FPRET
    fldz
  .endif
  .if \returns == FP2RET
    fldz
  .endif
  ret
.endm

.macro MESSENGER name, receiver, selector, returns
COPIED_FUNCTION \name
  test \receiver, \receiver
  jle 8f                                    // nil is zero, and a tagged pointer is negative
  movabs $ISA_CLASS_MASK, %r10
  and (\receiver), %r10
7:
  SEND \receiver, \selector, \returns, 0, graft_find_imp
8:
  je 9f
  mov \receiver, %r11
  shr $TAG_INDEX_SHIFT, %r11
  mov graft_tagged_classes@GOTPCREL(%rip), %r10
  mov -8 * TAG_INDEX_COUNT(%r10, %r11, 8), %r10   // the displacement cancels the sign bit
  test %r10, %r10
  jne 7b
  jmp 4b
9:
  RETURN_ZERO \returns
END \name
.endm

.macro SUPER_MESSENGER name, receiver, selector, returns, starts_above, on_miss
COPIED_FUNCTION \name
  mov SUPER_CLASS(\receiver), %r10
  .if \starts_above
    mov CLASS_SUPERCLASS(%r10), %r10
  .endif
  SEND \receiver, \selector, \returns, 1, \on_miss
END \name
.endm

.macro INVOKER name, receiver, method, returns
FUNCTION \name
  mov \method, %r11
  mov METHOD_NAME(%r11), \method
  JUMP_TO_METHOD \receiver, \returns, 0
END \name
.endm

MESSENGER objc_msgSend, %rdi, %rsi, PLAIN
MESSENGER objc_msgSend_stret, %rsi, %rdx, STRET
MESSENGER objc_msgSend_fpret, %rdi, %rsi, FPRET
MESSENGER objc_msgSend_fp2ret, %rdi, %rsi, FP2RET

SUPER_MESSENGER objc_msgSendSuper, %rdi, %rsi, PLAIN, 0, graft_find_super_imp
SUPER_MESSENGER objc_msgSendSuper_stret, %rsi, %rdx, STRET, 0, graft_find_super_imp
SUPER_MESSENGER objc_msgSendSuper2, %rdi, %rsi, PLAIN, 1, graft_find_super2_imp
SUPER_MESSENGER objc_msgSendSuper2_stret, %rsi, %rdx, STRET, 1, graft_find_super2_imp

#ifndef GRAFT_LOCAL_COPY

INVOKER method_invoke, %rdi, %rsi, PLAIN
INVOKER method_invoke_stret, %rsi, %rdx, STRET

FUNCTION _objc_msgForward
  jmp *graft_forward_handler(%rip)
END _objc_msgForward

FUNCTION _objc_msgForward_stret
  jmp *graft_forward_handler_stret(%rip)
END _objc_msgForward_stret

HIDDEN_FUNCTION graft_default_forward_handler
  ASK graft_forward, PLAIN
END graft_default_forward_handler

HIDDEN_FUNCTION graft_default_forward_handler_stret
  ASK graft_forward, STRET
END graft_default_forward_handler_stret

#endif
