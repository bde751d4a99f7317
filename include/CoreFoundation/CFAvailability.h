// The macros that C headers in CoreFoundation's style are written with.
#pragma once

#include <sys/cdefs.h>

// These three need Foundation.
#define CF_ENUM NS_ENUM
#define CF_CLOSED_ENUM NS_CLOSED_ENUM
#define CF_OPTIONS NS_OPTIONS

#define CF_EXTERN_C_BEGIN __BEGIN_DECLS
#define CF_EXTERN_C_END __END_DECLS
#define CF_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define CF_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#define CF_NOESCAPE __attribute__((noescape))
#define CF_SWIFT_NAME(...)
#define CF_AVAILABLE(...)
#define CF_DEPRECATED(...)
