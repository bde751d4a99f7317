// The recursive locks behind @synchronized.
#ifndef GRAFT_OBJC_OBJC_SYNC_H
#define GRAFT_OBJC_OBJC_SYNC_H

#include <objc/objc.h>

enum { OBJC_SYNC_SUCCESS = 0, OBJC_SYNC_NOT_OWNING_THREAD_ERROR = -1 };

OBJC_EXPORT int objc_sync_enter(id _Nullable object);
OBJC_EXPORT int objc_sync_exit(id _Nullable object);

#endif
