// Calls C++ in the middle of a message send, keeping every argument register.
#include "runtime/platform/layout.h"
#include "runtime/platform/functions.inc"

.macro SAVE_VECTORS move, kind
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    \move %\kind\n, \n * FRAME_VECTOR_SIZE(%rsp)
  .endr
.endm

.macro RESTORE_VECTORS move, kind
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    \move \n * FRAME_VECTOR_SIZE(%rsp), %\kind\n
  .endr
.endm

// Leaves the union of the argument registers' bits in register 8.
.macro MERGE_VECTORS or, kind
  \or %\kind\()0, %\kind\()1, %\kind\()8
  .irp n, 2, 3, 4, 5, 6, 7
    \or %\kind\n, %\kind\()8, %\kind\()8
  .endr
.endm

// r11: a graft_forwarder. r10: the receiver's offset among the integer registers.
FUNCTION graft_call_with_frame
  push %rbp
  .cfi_def_cfa_offset 16
  .cfi_offset %rbp, -16
  mov %rsp, %rbp
  .cfi_def_cfa_register %rbp
  push %rbx
  .cfi_offset %rbx, -24
  sub $FRAME_SIZE, %rsp
  and $-FRAME_VECTOR_SIZE, %rsp

  mov %rdi, FRAME_INTEGERS(%rsp)
  mov %rsi, FRAME_INTEGERS + 8(%rsp)
  mov %rdx, FRAME_INTEGERS + 16(%rsp)
  mov %rcx, FRAME_INTEGERS + 24(%rsp)
  mov %r8, FRAME_INTEGERS + 32(%rsp)
  mov %r9, FRAME_INTEGERS + 40(%rsp)
  mov %rax, FRAME_VECTOR_ARGUMENT_COUNT(%rsp)
  movq $0, FRAME_X87_RESULT_COUNT(%rsp)
  lea 16(%rbp), %rax
  mov %rax, FRAME_STACK_ARGUMENTS(%rsp)

  // ebx: how many bytes of each vector register to keep. Wide moves slow the SSE code after them,
  // so they are used only when an upper part holds something. Zero means a processor with SSE alone.
  xor %ebx, %ebx
  cmpb $32, graft_vector_size(%rip)
  jb .Lsave_16
  je .Lcheck_32
  MERGE_VECTORS vporq, zmm
  vextracti64x4 $1, %zmm8, %ymm8
  vptest %ymm8, %ymm8
  jz .Lcheck_32
  mov $64, %ebx
  SAVE_VECTORS vmovaps, zmm
  vzeroupper
  jmp .Lcall
.Lcheck_32:
  MERGE_VECTORS vorps, ymm
  vextractf128 $1, %ymm8, %xmm8
  vptest %xmm8, %xmm8
  jz .Lnarrow
  mov $32, %ebx
  SAVE_VECTORS vmovaps, ymm
  vzeroupper
  jmp .Lcall
.Lnarrow:
  mov $16, %ebx
  vzeroupper
.Lsave_16:
  SAVE_VECTORS movaps, xmm

.Lcall:
  mov %rsp, %rdi
  lea FRAME_INTEGERS(%rsp, %r10), %rsi
  call *%r11
  mov %rax, %r11

  // A VEX move zeroes the rest of its register, which is what was there.
  cmp $16, %ebx
  jb .Lrestore_sse
  ja .Lrestore_wide
  RESTORE_VECTORS vmovaps, xmm
.Lrestored:
  test %r11, %r11
  jz .Lreturn_result
  mov FRAME_INTEGERS(%rsp), %rdi
  mov FRAME_INTEGERS + 8(%rsp), %rsi
  mov FRAME_INTEGERS + 16(%rsp), %rdx
  mov FRAME_INTEGERS + 24(%rsp), %rcx
  mov FRAME_INTEGERS + 32(%rsp), %r8
  mov FRAME_INTEGERS + 40(%rsp), %r9
  mov FRAME_VECTOR_ARGUMENT_COUNT(%rsp), %rax
  .cfi_remember_state
  mov -8(%rbp), %rbx
  leave
  .cfi_def_cfa %rsp, 8
  jmp *%r11
  .cfi_restore_state

.Lrestore_sse:
  RESTORE_VECTORS movaps, xmm
  jmp .Lrestored
.Lrestore_wide:
  cmp $32, %ebx
  ja .Lrestore_64
  RESTORE_VECTORS vmovaps, ymm
  jmp .Lrestored
.Lrestore_64:
  RESTORE_VECTORS vmovaps, zmm
  jmp .Lrestored

.Lreturn_result:
  cmpq $1, FRAME_X87_RESULT_COUNT(%rsp)
  jb 2f
  je 1f
  fldt FRAME_X87_RESULTS + 16(%rsp)
1:
  fldt FRAME_X87_RESULTS(%rsp)
2:
  mov FRAME_INTEGERS(%rsp), %rax
  mov FRAME_INTEGERS + 8(%rsp), %rdx
  mov -8(%rbp), %rbx
  leave
  .cfi_def_cfa %rsp, 8
  ret
END graft_call_with_frame
