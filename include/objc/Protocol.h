// The class of the objects that @protocol(Name) gives. Inspect them with protocol_…().
#ifndef GRAFT_OBJC_PROTOCOL_H
#define GRAFT_OBJC_PROTOCOL_H

#include <objc/NSObject.h>

#ifdef __OBJC__
OBJC_VISIBLE
@interface Protocol : NSObject
@end
#endif

#endif
