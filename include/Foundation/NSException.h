// Exceptions and assertions.
#pragma once

#import <Foundation/NSObject.h>

@class NSArray<__covariant ObjectType>, NSDictionary<__covariant KeyType, __covariant ObjectType>;
@class NSNumber, NSString;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSExceptionName const NSGenericException;
FOUNDATION_EXPORT NSExceptionName const NSRangeException;
FOUNDATION_EXPORT NSExceptionName const NSInvalidArgumentException;
FOUNDATION_EXPORT NSExceptionName const NSInternalInconsistencyException;
FOUNDATION_EXPORT NSExceptionName const NSMallocException;
FOUNDATION_EXPORT NSExceptionName const NSObjectInaccessibleException;
FOUNDATION_EXPORT NSExceptionName const NSObjectNotAvailableException;
FOUNDATION_EXPORT NSExceptionName const NSDestinationInvalidException;

GRAFT_CLASS_EXPORT
__attribute__((objc_exception))
@interface NSException : NSObject<NSCopying>

+ (NSException *)exceptionWithName:(NSExceptionName)name
                            reason:(nullable NSString *)reason
                          userInfo:(nullable NSDictionary *)userInfo;
- (instancetype)initWithName:(NSExceptionName)name
                      reason:(nullable NSString *)reason
                    userInfo:(nullable NSDictionary *)userInfo NS_DESIGNATED_INITIALIZER;

@property(readonly, copy) NSExceptionName name;
@property(nullable, readonly, copy) NSString *reason;
@property(nullable, readonly, copy) NSDictionary *userInfo;

// The stack where the exception was first thrown; nil until then.
@property(readonly, copy) NSArray<NSNumber *> *callStackReturnAddresses;
@property(readonly, copy) NSArray<NSString *> *callStackSymbols;

- (void)raise;
+ (void)raise:(NSExceptionName)name format:(NSString *)format, ... NS_FORMAT_FUNCTION(2, 3);
+ (void)raise:(NSExceptionName)name
       format:(NSString *)format
    arguments:(va_list)arguments NS_FORMAT_FUNCTION(2, 0);

@end

typedef void NSUncaughtExceptionHandler(NSException *exception);

FOUNDATION_EXPORT NSUncaughtExceptionHandler *_Nullable NSGetUncaughtExceptionHandler(void);
FOUNDATION_EXPORT void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *_Nullable handler);

// The key under which a thread's dictionary may hold that thread's own handler.
FOUNDATION_EXPORT NSString *const NSAssertionHandlerKey;

GRAFT_CLASS_EXPORT
@interface NSAssertionHandler : NSObject

@property(class, readonly, strong) NSAssertionHandler *currentHandler;

- (void)handleFailureInMethod:(SEL)selector
                       object:(id)object
                         file:(NSString *)file
                   lineNumber:(NSInteger)line
                  description:(nullable NSString *)format, ... NS_FORMAT_FUNCTION(5, 6);
- (void)handleFailureInFunction:(NSString *)function
                           file:(NSString *)file
                     lineNumber:(NSInteger)line
                    description:(nullable NSString *)format, ... NS_FORMAT_FUNCTION(4, 5);

@end

NS_ASSUME_NONNULL_END

#ifdef NS_BLOCK_ASSERTIONS
#define GRAFT_ASSERT(...) \
  do {                    \
  } while (0)
#else
// clang-format off
#define GRAFT_ASSERT(condition, place, ...)                                     \
  do {                                                                          \
    _Pragma("clang diagnostic push")                                            \
    _Pragma("clang diagnostic ignored \"-Wformat-extra-args\"")                 \
    if (__builtin_expect(!(condition), 0)) {                                    \
      [[NSAssertionHandler currentHandler] place                                \
                                            file:@__FILE__                      \
                                      lineNumber:__LINE__                       \
                                     description:__VA_ARGS__];                  \
    }                                                                           \
    _Pragma("clang diagnostic pop")                                             \
  } while (0)
#endif

#define NSAssert(condition, ...) \
  GRAFT_ASSERT(condition, handleFailureInMethod:_cmd object:self, __VA_ARGS__)
#define NSCAssert(condition, ...)                                                              \
  GRAFT_ASSERT(condition,                                                                      \
               handleFailureInFunction:(NSString *_Nonnull)                                    \
                   [NSString stringWithUTF8String:__PRETTY_FUNCTION__],                        \
               __VA_ARGS__)
// clang-format on

#define NSParameterAssert(condition) \
  NSAssert((condition), @"Invalid parameter not satisfying: %@", @ #condition)
#define NSCParameterAssert(condition) \
  NSCAssert((condition), @"Invalid parameter not satisfying: %@", @ #condition)

#define NSAssert1 NSAssert
#define NSAssert2 NSAssert
#define NSAssert3 NSAssert
#define NSAssert4 NSAssert
#define NSAssert5 NSAssert
#define NSCAssert1 NSCAssert
#define NSCAssert2 NSCAssert
#define NSCAssert3 NSCAssert
#define NSCAssert4 NSCAssert
#define NSCAssert5 NSCAssert

// clang-format off
#define NS_DURING @try {
#define NS_HANDLER } @catch (NSException *localException) {
#define NS_ENDHANDLER }
// clang-format on
#define NS_VALUERETURN(value, type) return (value)
#define NS_VOIDRETURN return
