// Assembler macros that open and close a function.

.macro FUNCTION name, alignment=4
  .text
  .globl \name
  .type \name, %function
  .p2align \alignment
\name:
  .cfi_startproc
.endm

.macro HIDDEN_FUNCTION name
  .hidden \name
  FUNCTION \name
.endm

.macro END name
  .cfi_endproc
  .size \name, . - \name
.endm

.section .note.GNU-stack, "", %progbits
