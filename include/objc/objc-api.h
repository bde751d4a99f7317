// Macros that the other runtime headers share.
#ifndef GRAFT_OBJC_OBJC_API_H
#define GRAFT_OBJC_OBJC_API_H

#define OBJC_API_VERSION 2

#ifdef __cplusplus
#define OBJC_EXTERN extern "C"
#else
#define OBJC_EXTERN extern
#endif

#ifndef OBJC_VISIBLE
#define OBJC_VISIBLE __attribute__((visibility("default")))
#endif
#define OBJC_EXPORT OBJC_EXTERN OBJC_VISIBLE
#define OBJC_INLINE inline
#define OBJC_NORETURN __attribute__((noreturn))
#define OBJC_ROOT_CLASS __attribute__((objc_root_class))

// On Darwin this comes with every header. graft/darwin.h has its rarer relatives.
#ifndef __unused
#define __unused __attribute__((__unused__))
#endif

#if __has_feature(objc_arc)
#define OBJC_ARC_UNAVAILABLE __attribute__((unavailable("ARC manages this; use -fno-objc-arc")))
#define OBJC_UNRETAINED __unsafe_unretained
#else
#define OBJC_ARC_UNAVAILABLE
#define OBJC_UNRETAINED
#endif

#ifdef __OBJC__
#define OBJC_RETURNS_RETAINED __attribute__((ns_returns_retained))
#else
#define OBJC_RETURNS_RETAINED
#endif

#endif
