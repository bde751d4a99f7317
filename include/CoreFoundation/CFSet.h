// NSSet, from C.
#pragma once

#include <CoreFoundation/CFCallBacks.h>

typedef const struct CF_BRIDGED_TYPE(NSSet) __CFSet *CFSetRef;
typedef struct CF_BRIDGED_MUTABLE_TYPE(NSMutableSet) __CFSet *CFMutableSetRef;
typedef void (*CFSetApplierFunction)(const void *value, void *context);

CF_IMPLICIT_BRIDGING_ENABLED
CF_EXPORT CFTypeID CFSetGetTypeID(void);
CF_EXPORT CFMutableSetRef CFSetCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                             const CFSetCallBacks *callBacks);

CF_EXPORT CFIndex CFSetGetCount(CFSetRef set);
CF_EXPORT const void *CFSetGetValue(CFSetRef set, const void *value);
CF_EXPORT Boolean CFSetContainsValue(CFSetRef set, const void *value);
CF_EXPORT void CFSetApplyFunction(CFSetRef set, CFSetApplierFunction function, void *context);

CF_EXPORT void CFSetAddValue(CFMutableSetRef set, const void *value);
CF_EXPORT void CFSetRemoveValue(CFMutableSetRef set, const void *value);
CF_EXPORT void CFSetRemoveAllValues(CFMutableSetRef set);
CF_IMPLICIT_BRIDGING_DISABLED
