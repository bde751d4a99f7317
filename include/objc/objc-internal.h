// Entry points for compilers, root classes and Foundation. Call them from code without ARC.
#ifndef GRAFT_OBJC_OBJC_INTERNAL_H
#define GRAFT_OBJC_OBJC_INTERNAL_H

#include <objc/runtime.h>

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wnullability-completeness"

// ARC, as clang's "Automatic Reference Counting" document specifies it.

OBJC_EXPORT id objc_retain(id object);
OBJC_EXPORT void objc_release(id object);
OBJC_EXPORT id objc_autorelease(id object);
OBJC_EXPORT id objc_retainAutorelease(id object);
OBJC_EXPORT id objc_retainBlock(id block);
OBJC_EXPORT void objc_storeStrong(id *location, id object);

// A result skips the pool when the callee tail-calls one of the first two and its caller claims it.
OBJC_EXPORT id objc_autoreleaseReturnValue(id object);
OBJC_EXPORT id objc_retainAutoreleaseReturnValue(id object);
OBJC_EXPORT id objc_retainAutoreleasedReturnValue(id object);
OBJC_EXPORT id objc_claimAutoreleasedReturnValue(id object);
OBJC_EXPORT id objc_unsafeClaimAutoreleasedReturnValue(id object);

OBJC_EXPORT void *objc_autoreleasePoolPush(void);
OBJC_EXPORT void objc_autoreleasePoolPop(void *pool);

OBJC_EXPORT id objc_initWeak(id *location, id object);
OBJC_EXPORT id objc_loadWeakRetained(id *location);
OBJC_EXPORT void objc_copyWeak(id *to, id *from);
OBJC_EXPORT void objc_moveWeak(id *to, id *from);
OBJC_EXPORT void objc_destroyWeak(id *location);
// These store nil, where the plain forms abort, if the object is being deallocated.
OBJC_EXPORT id objc_initWeakOrNil(id *location, id object);
OBJC_EXPORT id objc_storeWeakOrNil(id *location, id object);

// Each equals the message it is named for, and skips the send while NSObject's method would answer.

OBJC_EXPORT id objc_alloc(Class cls);
OBJC_EXPORT id objc_allocWithZone(Class cls);
OBJC_EXPORT id objc_alloc_init(Class cls);
OBJC_EXPORT id objc_opt_new(Class cls);
OBJC_EXPORT id objc_opt_self(id object);
OBJC_EXPORT Class objc_opt_class(id object);
OBJC_EXPORT BOOL objc_opt_respondsToSelector(id object, SEL selector);
OBJC_EXPORT BOOL objc_opt_isKindOfClass(id object, Class cls);

// What NSObject's methods do, for other root classes.

struct _NSZone;
OBJC_EXPORT id _objc_rootAlloc(Class cls);
OBJC_EXPORT id _objc_rootAllocWithZone(Class cls, struct _NSZone *zone);
OBJC_EXPORT id _objc_rootInit(id object);
OBJC_EXPORT void _objc_rootDealloc(id object);
OBJC_EXPORT id _objc_rootRetain(id object);
OBJC_EXPORT void _objc_rootRelease(id object);
// Releases, and on true leaves sending -dealloc to the caller.
OBJC_EXPORT bool _objc_rootReleaseWasZero(id object);
OBJC_EXPORT id _objc_rootAutorelease(id object);
OBJC_EXPORT uintptr_t _objc_rootRetainCount(id object);
OBJC_EXPORT bool _objc_rootTryRetain(id object);
OBJC_EXPORT bool _objc_rootIsDeallocating(id object);
OBJC_EXPORT uintptr_t _objc_rootHash(id object);

// Tagged pointers: small values kept in the pointer itself.
//
//   tags 0 to 6      1 | tag (3 bits) | payload (60 bits)
//   tags 8 to 263    1 | 111 | tag - 8 (8 bits) | payload (52 bits)

typedef enum objc_tag_index_t : uint16_t {
  OBJC_TAG_NSString = 2,
  OBJC_TAG_NSNumber = 3,
  OBJC_TAG_NSDate = 6,
  OBJC_TAG_First60BitPayload = 0,
  OBJC_TAG_Last60BitPayload = 6,
  OBJC_TAG_First52BitPayload = 8,
  OBJC_TAG_Last52BitPayload = 263,
} objc_tag_index_t;

OBJC_EXPORT void _objc_registerTaggedPointerClass(objc_tag_index_t tag, Class cls);
OBJC_EXPORT Class _objc_getClassForTag(objc_tag_index_t tag);

static inline bool _objc_isTaggedPointer(const void *pointer) { return (intptr_t)pointer < 0; }

// How many high bits of a pointer with this tag are not payload.
static inline unsigned _objc_tagWidth(objc_tag_index_t tag) {
  return tag <= OBJC_TAG_Last60BitPayload ? 4 : 12;
}

static inline void *_objc_makeTaggedPointer(objc_tag_index_t tag, uintptr_t payload) {
  unsigned width = _objc_tagWidth(tag);
  uintptr_t head = width == 4 ? 0x8U + tag : 0xf00U + tag - OBJC_TAG_First52BitPayload;
  return (void *)(head << (64 - width) | payload << width >> width);
}

static inline objc_tag_index_t _objc_getTaggedPointerTag(const void *pointer) {
  uintptr_t head = (uintptr_t)pointer >> 52;
  return (objc_tag_index_t)(head < 0xf00 ? head >> 8 & 7 : head - 0xf00 + 8);
}

static inline uintptr_t _objc_getTaggedPointerValue(const void *pointer) {
  unsigned width = _objc_tagWidth(_objc_getTaggedPointerTag(pointer));
  return (uintptr_t)pointer << width >> width;
}

static inline intptr_t _objc_getTaggedPointerSignedValue(const void *pointer) {
  unsigned width = _objc_tagWidth(_objc_getTaggedPointerTag(pointer));
  return (intptr_t)((uintptr_t)pointer << width) >> width;
}

#pragma clang diagnostic pop

#endif
