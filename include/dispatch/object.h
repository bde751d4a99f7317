// What all dispatch objects share. They are Objective-C objects, and opaque pointers in C.
#ifndef GRAFT_DISPATCH_OBJECT_H
#define GRAFT_DISPATCH_OBJECT_H

#include <dispatch/base.h>

#ifdef __OBJC__
#import <objc/NSObject.h>

#define OS_OBJECT_USE_OBJC 1
#define OS_OBJECT_HAVE_OBJC_SUPPORT 1

@protocol OS_dispatch_object <NSObject>
@end
typedef NSObject<OS_dispatch_object> *dispatch_object_t;

// clang-format off
#define DISPATCH_DECL(name)                \
  @protocol OS_##name <OS_dispatch_object> \
  @end                                     \
  typedef NSObject<OS_##name> *name##_t
// clang-format on
#else
#define OS_OBJECT_USE_OBJC 0
typedef void *dispatch_object_t;
#define DISPATCH_DECL(name) typedef struct name##_s *name##_t
#endif

DISPATCH_DECL(dispatch_queue);

DISPATCH_ASSUME_NONNULL_BEGIN

DISPATCH_EXPORT void dispatch_retain(dispatch_object_t object) OBJC_ARC_UNAVAILABLE;
DISPATCH_EXPORT void dispatch_release(dispatch_object_t object) OBJC_ARC_UNAVAILABLE;

DISPATCH_EXPORT void *_Nullable dispatch_get_context(dispatch_object_t object);
DISPATCH_EXPORT void dispatch_set_context(dispatch_object_t object, void *_Nullable context);
// The finalizer is given the context, unless that is NULL, after the object's last release.
DISPATCH_EXPORT void dispatch_set_finalizer_f(dispatch_object_t object,
                                              dispatch_function_t _Nullable finalizer);

// These act on sources and on queues that the program created.
DISPATCH_EXPORT void dispatch_activate(dispatch_object_t object);
DISPATCH_EXPORT void dispatch_suspend(dispatch_object_t object);
DISPATCH_EXPORT void dispatch_resume(dispatch_object_t object);
DISPATCH_EXPORT void dispatch_set_target_queue(dispatch_object_t object,
                                               dispatch_queue_t _Nullable queue);

DISPATCH_ASSUME_NONNULL_END

#endif
