// Copying blocks to the heap and releasing them, for code without ARC.
#ifndef GRAFT_BLOCK_H
#define GRAFT_BLOCK_H

#include <objc/objc-api.h>

OBJC_EXPORT void *_Block_copy(const void *block);
OBJC_EXPORT void _Block_release(const void *block);

#define Block_copy(...) ((__typeof__(__VA_ARGS__))_Block_copy((const void *)(__VA_ARGS__)))
#define Block_release(...) _Block_release((const void *)(__VA_ARGS__))

// The block's type encoding, or NULL if it has none.
OBJC_EXPORT const char *_Block_signature(void *block);

// The rest is for clang's generated code.
OBJC_EXPORT void _Block_object_assign(void *to, const void *value, int kind);
OBJC_EXPORT void _Block_object_dispose(const void *value, int kind);
OBJC_EXPORT void *_NSConcreteGlobalBlock[32];
OBJC_EXPORT void *_NSConcreteStackBlock[32];
OBJC_EXPORT void *_NSConcreteMallocBlock[32];

#endif
