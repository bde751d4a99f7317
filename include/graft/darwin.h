// What Darwin's C library gives every program, and glibc does not.
#ifndef GRAFT_DARWIN_H
#define GRAFT_DARWIN_H

#pragma clang system_header

#include <Availability.h>
#include <AvailabilityMacros.h>
#include <TargetConditionals.h>
#include <graft/nonnull.h>
#include <objc/objc-api.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// The few system headers that have a field called __unused or __used are wrapped, beside this
// folder, by headers that hide the macro from them.
#define __used __attribute__((__used__))
#define __deprecated __attribute__((__deprecated__))
#define __deprecated_msg(message) __attribute__((__deprecated__(message)))
#define __deprecated_enum_msg(message) __deprecated_msg(message)
#define __unavailable __attribute__((__unavailable__))
#define __dead2 __attribute__((__noreturn__))
#define __pure2 __attribute__((__const__))
#define __printflike(format, first) __attribute__((__format__(__printf__, format, first)))
#define __nullable _Nullable
#define __null_unspecified _Null_unspecified

#if !__GLIBC_PREREQ(2, 38)
OBJC_EXPORT size_t strlcpy(char *destination, const char *source, size_t size);
OBJC_EXPORT size_t strlcat(char *destination, const char *source, size_t size);
#endif

// Frees the memory if it cannot be resized.
OBJC_EXPORT void *reallocf(void *memory, size_t size);

#ifdef __BLOCKS__
OBJC_EXPORT void qsort_b(void *items, size_t count, size_t size,
                         __attribute__((noescape)) int (^compare)(const void *, const void *));
OBJC_EXPORT void *bsearch_b(const void *key, const void *items, size_t count, size_t size,
                            __attribute__((noescape)) int (^compare)(const void *, const void *));
#endif

OBJC_EXPORT int pthread_main_np(void);
// The address is the stack's highest, from which it grows down.
OBJC_EXPORT void *pthread_get_stackaddr_np(pthread_t thread);
OBJC_EXPORT size_t pthread_get_stacksize_np(pthread_t thread);

#endif
