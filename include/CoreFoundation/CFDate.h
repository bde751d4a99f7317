// The time, in seconds from the start of 2001.
#pragma once

#include <CoreFoundation/CFBase.h>

typedef const struct CF_BRIDGED_TYPE(NSDate) __CFDate *CFDateRef;

CF_EXPORT const CFTimeInterval kCFAbsoluteTimeIntervalSince1970;

CF_IMPLICIT_BRIDGING_ENABLED
CF_EXPORT CFTypeID CFDateGetTypeID(void);
CF_EXPORT CFAbsoluteTime CFAbsoluteTimeGetCurrent(void);
CF_IMPLICIT_BRIDGING_DISABLED
