// The word-sized integers that NSObject's interface needs.
#ifndef GRAFT_OBJC_NSOBJCRUNTIME_H
#define GRAFT_OBJC_NSOBJCRUNTIME_H

#include <limits.h>
#include <objc/objc.h>

typedef long NSInteger;
typedef unsigned long NSUInteger;

#define NSIntegerMax LONG_MAX
#define NSIntegerMin LONG_MIN
#define NSUIntegerMax ULONG_MAX
#define NSINTEGER_DEFINED 1

#define NS_DESIGNATED_INITIALIZER __attribute__((objc_designated_initializer))

#endif
