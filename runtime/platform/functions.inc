// Assembler macros that open and close a function.

.macro FUNCTION name, alignment=4, binding=.globl
  .text
  \binding \name
  .type \name, %function
  .p2align \alignment
\name:
  .cfi_startproc
.endm

// A function that every image has a copy of. See local_copy.h.
.macro COPIED_FUNCTION name
#ifdef GRAFT_LOCAL_COPY
  .hidden \name
#endif
  FUNCTION \name, 6, .weak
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
