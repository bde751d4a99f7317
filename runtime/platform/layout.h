// Offsets that the assembly relies on. Each struct checks its own with static_assert.
#pragma once

#define ISA_CLASS_MASK 0x0000fffffffffff8
#define TAG_INDEX_SHIFT 52
#define TAG_INDEX_COUNT 2048

#define CLASS_SUPERCLASS 8
#define CLASS_CACHE 16
#define CLASS_CACHE_MASK 28

#define CACHE_BYTE_MASK 0
#define CACHE_SLOTS 16

#define METHOD_NAME 0
#define METHOD_IMP 16

#define SUPER_RECEIVER 0
#define SUPER_CLASS 8

#define BLOCK_INVOKE 16

// A trampoline finds its slot this far beyond itself. It is a whole number of pages of any size.
#define TRAMPOLINE_SLOT_DISTANCE 0x10000
#define TRAMPOLINE_SIZE 16
#define TRAMPOLINE_SLOT_BLOCK 0
#define TRAMPOLINE_SLOT_ENTRY 8

#define FRAME_VECTOR_SIZE 64
#define FRAME_INTEGERS 512
#define FRAME_SIZE 640
#ifdef __x86_64__
#define FRAME_VECTOR_ARGUMENT_COUNT 560
#define FRAME_X87_RESULT_COUNT 568
#define FRAME_X87_RESULTS 576
#define FRAME_STACK_ARGUMENTS 608
#else
#define FRAME_RESULT_ADDRESS 576
#define FRAME_STACK_ARGUMENTS 584
#endif
