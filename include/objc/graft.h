// What Graft's runtime offers its own Foundation beyond Apple's API. It can change in any release.
#ifndef GRAFT_OBJC_GRAFT_H
#define GRAFT_OBJC_GRAFT_H

#include <objc/objc-internal.h>

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wnullability-completeness"

// The bits of an isa that hold the class.
#define GRAFT_ISA_CLASS_MASK 0x0000fffffffffff8UL
// Where a class points to its data, and where that keeps the generation.
#define GRAFT_CLASS_DATA_OFFSET 32
#define GRAFT_CLASS_GENERATION_OFFSET 4

// object_getClass(), inline, for an object that is neither nil nor tagged.
static inline Class graft_classOfHeapObject(const void *object) {
  uintptr_t isa = __atomic_load_n((const uintptr_t *)object, __ATOMIC_RELAXED);
  uintptr_t address = isa & GRAFT_ISA_CLASS_MASK;
  OBJC_UNRETAINED Class cls;
  __builtin_memcpy((void *)&cls, &address, sizeof address);
  return cls;
}

// Changes whenever the class or a superclass gains a method, and differs from the generation of any
// class that had this address before. Swizzling leaves it alone, so a cache should keep the Method
// and not its IMP. Read it before the search whose result it guards.
static inline uint32_t graft_generationOfClass(const void *cls) {
  const void *data = (const char *)cls + GRAFT_CLASS_DATA_OFFSET;
  const char *field =
      __atomic_load_n((const char *const *)data, __ATOMIC_ACQUIRE) + GRAFT_CLASS_GENERATION_OFFSET;
  return __atomic_load_n((const uint32_t *)(const void *)field, __ATOMIC_ACQUIRE);
}

// method_getImplementation(), inline, for a method that is not null.
static inline IMP graft_implementationOfMethod(Method method) {
  return __atomic_load_n((const IMP *)(const void *)method + 2, __ATOMIC_ACQUIRE);
}

// The allocator that objects come from. It gives 16-byte alignment from 16 bytes up, ends the
// process when memory runs out, and is malloc() under a sanitizer or valgrind.
OBJC_EXPORT void *graft_allocate(size_t size);
OBJC_EXPORT void *graft_reallocate(void *memory, size_t size);
OBJC_EXPORT void graft_free(void *memory);

// objc_retain() and objc_release() for each of `count` objects, any of which may be nil.
OBJC_EXPORT void graft_retainAll(OBJC_UNRETAINED const id *objects, size_t count);
OBJC_EXPORT void graft_releaseAll(OBJC_UNRETAINED const id *objects, size_t count);

// Never zero, and changes once any weak reference has become nil because its object died. Read it
// before the weak loads whose results it guards.
OBJC_EXPORT uint64_t graft_generationOfWeakReferences(void);

// The length of the first type in an encoding, with its qualifiers and any class name or block
// signature, and without the offset after it. Zero if it is malformed or nested too deeply.
OBJC_EXPORT size_t graft_lengthOfEncodedType(const char *encoding);

typedef union graft_vector_register {
  uint8_t bytes[64];
  double asDouble;
  float asFloat;
} graft_vector_register;

// The registers of a message that found no method.
typedef struct graft_message_frame {
  // xmm0 to xmm7, or v0 to v7. A floating-point result goes in the first two, or first four.
  graft_vector_register vectors[8];
#ifdef __x86_64__
  // rdi, rsi, rdx, rcx, r8, r9. The first two hold a result on return, as rax and rdx.
  uintptr_t integers[6];
  uintptr_t vectorArgumentCount;  // rax
  // A long double result, or the two halves of a complex one; x87ResultCount starts as zero.
  uintptr_t x87ResultCount;
  long double x87Results[2];
#else
  // x0 to x7. The first two hold a result on return.
  uintptr_t integers[8];
  void *resultAddress;  // x8
#endif
  // The first argument passed on the stack.
  void *stackArguments;
} graft_message_frame;

// Handles a forwarded message. `receiver` points into frame->integers, with the selector after it:
// at the second element when a struct-return address comes first. Return an IMP to jump to with the
// frame's registers as they now are, or NULL to return the frame's result to the sender.
typedef IMP (*graft_forwarder)(graft_message_frame *frame, OBJC_UNRETAINED id *receiver);

// Sets what the default forward handlers call. Without a forwarder they abort.
OBJC_EXPORT void graft_setForwarder(graft_forwarder forwarder);

#pragma clang diagnostic pop

#endif
