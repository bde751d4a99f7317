// Random identifiers.
#pragma once

#include <CoreFoundation/CFBase.h>

typedef const struct CF_BRIDGED_TYPE(id) __CFUUID *CFUUIDRef;

CF_IMPLICIT_BRIDGING_ENABLED
CF_EXPORT CFUUIDRef CFUUIDCreate(CFAllocatorRef allocator);
CF_EXPORT CFStringRef CFUUIDCreateString(CFAllocatorRef allocator, CFUUIDRef uuid);
CF_IMPLICIT_BRIDGING_DISABLED
