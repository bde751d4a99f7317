// The functions that clang's generated code calls. Programs rarely need to name them.
#ifndef GRAFT_OBJC_OBJC_ABI_H
#define GRAFT_OBJC_OBJC_ABI_H

#include <objc/message.h>

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wnullability-completeness"

// Synthesized accessors. `offset` locates the ivar; `copies` is 1 for -copy, 2 for -mutableCopy.
OBJC_EXPORT id objc_getProperty(id self, SEL cmd, ptrdiff_t offset, BOOL atomic);
OBJC_EXPORT void objc_setProperty(id self, SEL cmd, ptrdiff_t offset, id value, BOOL atomic,
                                  signed char copies);
OBJC_EXPORT void objc_setProperty_atomic(id self, SEL cmd, id value, ptrdiff_t offset);
OBJC_EXPORT void objc_setProperty_nonatomic(id self, SEL cmd, id value, ptrdiff_t offset);
OBJC_EXPORT void objc_setProperty_atomic_copy(id self, SEL cmd, id value, ptrdiff_t offset);
OBJC_EXPORT void objc_setProperty_nonatomic_copy(id self, SEL cmd, id value, ptrdiff_t offset);
OBJC_EXPORT void objc_copyStruct(void *to, const void *from, ptrdiff_t size, BOOL atomic,
                                 BOOL hasStrong);
OBJC_EXPORT void objc_copyCppObjectAtomic(void *to, const void *from,
                                          void (*assign)(void *to, const void *from));

// [super …]. Here `super_class` is the sender's own class, and the search starts above it.
GRAFT_MESSENGER(id, objc_msgSendSuper2, struct objc_super *, SEL);
#ifdef __x86_64__
GRAFT_MESSENGER(void, objc_msgSendSuper2_stret, struct objc_super *, SEL);
#endif

#pragma clang diagnostic pop

#endif
