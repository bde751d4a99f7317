// Reading an NSArray from C.
#pragma once

#include <CoreFoundation/CFBase.h>

typedef const struct CF_BRIDGED_TYPE(NSArray) __CFArray *CFArrayRef;

CF_IMPLICIT_BRIDGING_ENABLED
CF_EXPORT CFTypeID CFArrayGetTypeID(void);
CF_EXPORT CFIndex CFArrayGetCount(CFArrayRef array);
CF_EXPORT const void *CFArrayGetValueAtIndex(CFArrayRef array, CFIndex index);
CF_IMPLICIT_BRIDGING_DISABLED
