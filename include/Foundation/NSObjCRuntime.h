// Foundation's macros, basic types, and conversions between strings and the runtime's types.
#pragma once

#include <objc/NSObjCRuntime.h>
#include <objc/objc.h>
#include <stdarg.h>

#define FOUNDATION_EXTERN OBJC_EXPORT
#define FOUNDATION_EXPORT OBJC_EXPORT
#define FOUNDATION_IMPORT OBJC_EXPORT
#define FOUNDATION_STATIC_INLINE static inline
// Put before an @interface whose class other images use.
#define GRAFT_CLASS_EXPORT OBJC_VISIBLE

#define NS_INLINE static inline __attribute__((always_inline))
#define NS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define NS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#define NS_HEADER_AUDIT_BEGIN(...) NS_ASSUME_NONNULL_BEGIN
#define NS_HEADER_AUDIT_END(...) NS_ASSUME_NONNULL_END

#define NS_FORMAT_FUNCTION(text, first) __attribute__((format(__NSString__, text, first)))
#define NS_FORMAT_ARGUMENT(text) __attribute__((format_arg(text)))
#define NS_REQUIRES_NIL_TERMINATION __attribute__((sentinel(0, 1)))
#define NS_REQUIRES_SUPER __attribute__((objc_requires_super))
#define NS_REQUIRES_PROPERTY_DEFINITIONS __attribute__((objc_requires_property_definitions))
#define NS_PROTOCOL_REQUIRES_EXPLICIT_IMPLEMENTATION \
  __attribute__((objc_protocol_requires_explicit_implementation))
#define NS_ROOT_CLASS OBJC_ROOT_CLASS
#define NS_UNAVAILABLE __attribute__((unavailable))
#define NS_NOESCAPE __attribute__((noescape))
#define NS_NO_TAIL_CALL __attribute__((not_tail_called))
#define NS_WARN_UNUSED_RESULT __attribute__((warn_unused_result))
#define NS_BLOCKS_AVAILABLE 1
#define NS_NONATOMIC_IOSONLY atomic

#define NS_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define NS_RETURNS_NOT_RETAINED __attribute__((ns_returns_not_retained))
#define NS_RETURNS_INNER_POINTER __attribute__((objc_returns_inner_pointer))
#define NS_RELEASES_ARGUMENT __attribute__((ns_consumed))
#define NS_REPLACES_RECEIVER __attribute__((ns_consumes_self)) NS_RETURNS_RETAINED
#define NS_AUTOMATED_REFCOUNT_UNAVAILABLE OBJC_ARC_UNAVAILABLE
#define NS_AUTOMATED_REFCOUNT_WEAK_UNAVAILABLE __attribute__((objc_arc_weak_reference_unavailable))
#if __has_feature(objc_arc)
#define NS_VALID_UNTIL_END_OF_SCOPE __attribute__((objc_precise_lifetime))
#else
#define NS_VALID_UNTIL_END_OF_SCOPE
#endif

// The enumeration macros take a type and, optionally, a name.
#define GRAFT_THIRD(first, second, third, ...) third
#define GRAFT_ANONYMOUS_ENUM(type) enum : type
#ifdef __cplusplus
// C++ has no way to follow `typedef` with an opaque enum, so the typedef is spent on a spare name.
#define GRAFT_NAMED_ENUM(type, name) \
  type graft_underlying_##name;      \
  enum name : type
#define GRAFT_NAMED_OPTIONS(type, name) \
  type name;                            \
  enum : name
#else
#define GRAFT_NAMED_ENUM(type, name) \
  enum name : type name;             \
  enum name : type
#define GRAFT_NAMED_OPTIONS(type, name)             \
  enum __attribute__((flag_enum)) name : type name; \
  enum name : type
#endif
#define NS_ENUM(...) GRAFT_THIRD(__VA_ARGS__, GRAFT_NAMED_ENUM, GRAFT_ANONYMOUS_ENUM, )(__VA_ARGS__)
#define NS_CLOSED_ENUM(type, name) GRAFT_NAMED_ENUM(type, name)
#define NS_OPTIONS(type, name) GRAFT_NAMED_OPTIONS(type, name)
#define GRAFT_NAMED_ERROR_ENUM(domain, name) GRAFT_NAMED_ENUM(NSInteger, name)
#define GRAFT_ANONYMOUS_ERROR_ENUM(domain) GRAFT_ANONYMOUS_ENUM(NSInteger)
#define NS_ERROR_ENUM(...) \
  GRAFT_THIRD(__VA_ARGS__, GRAFT_NAMED_ERROR_ENUM, GRAFT_ANONYMOUS_ERROR_ENUM, )(__VA_ARGS__)

// These speak to Swift, or of Apple's releases, and mean nothing here.
#define NS_STRING_ENUM
#define NS_EXTENSIBLE_STRING_ENUM
#define NS_TYPED_ENUM
#define NS_TYPED_EXTENSIBLE_ENUM
#define NS_REFINED_FOR_SWIFT
#define NS_SWIFT_BRIDGED_TYPEDEF
#define NS_SWIFT_DISABLE_ASYNC
#define NS_SWIFT_NONISOLATED
#define NS_SWIFT_NONSENDABLE
#define NS_SWIFT_NOTHROW
#define NS_SWIFT_SENDABLE
#define NS_SWIFT_UI_ACTOR
#define NS_SWIFT_ASYNC(...)
#define NS_SWIFT_ASYNC_NAME(...)
#define NS_SWIFT_NAME(...)
#define NS_SWIFT_UNAVAILABLE(...)
#define NS_SWIFT_UNAVAILABLE_FROM_ASYNC(...)
#define NS_AVAILABLE(...)
#define NS_AVAILABLE_IOS(...)
#define NS_AVAILABLE_MAC(...)
#define NS_CLASS_AVAILABLE(...)
#define NS_CLASS_AVAILABLE_IOS(...)
#define NS_CLASS_AVAILABLE_MAC(...)
#define NS_CLASS_DEPRECATED(...)
#define NS_CLASS_DEPRECATED_IOS(...)
#define NS_CLASS_DEPRECATED_MAC(...)
#define NS_DEPRECATED(...)
#define NS_DEPRECATED_IOS(...)
#define NS_DEPRECATED_MAC(...)
#define NS_ENUM_AVAILABLE(...)
#define NS_ENUM_AVAILABLE_IOS(...)
#define NS_ENUM_AVAILABLE_MAC(...)
#define NS_ENUM_DEPRECATED(...)
#define NS_ENUM_DEPRECATED_IOS(...)
#define NS_ENUM_DEPRECATED_MAC(...)
#define NS_EXTENSION_UNAVAILABLE(...)
#define NS_EXTENSION_UNAVAILABLE_IOS(...)
#define NS_EXTENSION_UNAVAILABLE_MAC(...)

// MIN, MAX and ABS evaluate each argument once; `n` keeps the temporaries of nested uses apart.
#define GRAFT_PICK_NUMBERED(a, b, ifLess, otherwise, n)                 \
  __extension__({                                                       \
    __typeof__(a) graft_0##n = (a);                                     \
    __typeof__(b) graft_1##n = (b);                                     \
    graft_0##n < graft_1##n ? graft_##ifLess##n : graft_##otherwise##n; \
  })
#define GRAFT_PICK(a, b, ifLess, otherwise, n) GRAFT_PICK_NUMBERED(a, b, ifLess, otherwise, n)
#ifndef MIN
#define MIN(a, b) GRAFT_PICK(a, b, 0, 1, __COUNTER__)
#endif
#ifndef MAX
#define MAX(a, b) GRAFT_PICK(a, b, 1, 0, __COUNTER__)
#endif
#ifndef ABS
#define ABS(a)                                       \
  __extension__({                                    \
    __typeof__(a) graft_signed = (a);                \
    graft_signed < 0 ? -graft_signed : graft_signed; \
  })
#endif

typedef NS_CLOSED_ENUM(NSInteger, NSComparisonResult) {
  NSOrderedAscending = -1,
  NSOrderedSame,
  NSOrderedDescending,
};

typedef NS_OPTIONS(NSUInteger, NSEnumerationOptions) {
  NSEnumerationConcurrent = 1UL << 0,
  NSEnumerationReverse = 1UL << 1,
};

typedef NS_OPTIONS(NSUInteger, NSSortOptions) {
  NSSortConcurrent = 1UL << 0,
  NSSortStable = 1UL << 4,
};

typedef NS_ENUM(NSInteger, NSQualityOfService) {
  NSQualityOfServiceUserInteractive = 0x21,
  NSQualityOfServiceUserInitiated = 0x19,
  NSQualityOfServiceUtility = 0x11,
  NSQualityOfServiceBackground = 0x09,
  NSQualityOfServiceDefault = -1,
};

static const NSInteger NSNotFound = NSIntegerMax;

typedef double NSTimeInterval;

#ifdef __OBJC__

@class NSString, Protocol;

NS_ASSUME_NONNULL_BEGIN

typedef NSComparisonResult (^NSComparator)(id first, id second);
typedef NSString *NSExceptionName;
typedef NSString *NSRunLoopMode;

FOUNDATION_EXPORT NSString *NSStringFromSelector(SEL selector);
FOUNDATION_EXPORT SEL NSSelectorFromString(NSString *name);
FOUNDATION_EXPORT NSString *NSStringFromClass(Class cls);
FOUNDATION_EXPORT Class _Nullable NSClassFromString(NSString *name);
FOUNDATION_EXPORT NSString *NSStringFromProtocol(Protocol *protocol);
FOUNDATION_EXPORT Protocol *_Nullable NSProtocolFromString(NSString *name);

// Measures the first type in an encoding, and returns what follows it.
FOUNDATION_EXPORT const char *NSGetSizeAndAlignment(const char *encoding,
                                                    NSUInteger *_Nullable size,
                                                    NSUInteger *_Nullable alignment);

FOUNDATION_EXPORT void NSLog(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);
FOUNDATION_EXPORT void NSLogv(NSString *format, va_list arguments) NS_FORMAT_FUNCTION(1, 0);

NS_ASSUME_NONNULL_END

#endif
