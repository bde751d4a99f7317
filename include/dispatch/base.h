// Types and macros that the other dispatch headers share.
#ifndef GRAFT_DISPATCH_BASE_H
#define GRAFT_DISPATCH_BASE_H

#include <objc/objc-api.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define DISPATCH_API_VERSION 20181008
#define DISPATCH_EXPORT OBJC_EXPORT
#define DISPATCH_NOESCAPE __attribute__((noescape))
#define DISPATCH_RETURNS_RETAINED OBJC_RETURNS_RETAINED
#define DISPATCH_EXPECT(value, expected) __builtin_expect((value), (expected))
#define DISPATCH_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define DISPATCH_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")

typedef void (*dispatch_function_t)(void *_Nullable);
#ifdef __BLOCKS__
typedef void (^dispatch_block_t)(void);
#endif

#endif
