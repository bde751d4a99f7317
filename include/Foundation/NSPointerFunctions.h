// How map tables, hash tables and pointer arrays hold, compare and describe their items.
#pragma once

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

// One memory option, one personality, and optionally NSPointerFunctionsCopyIn.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wflag-enum"
typedef NS_OPTIONS(NSUInteger, NSPointerFunctionsOptions) {
  NSPointerFunctionsStrongMemory = 0,
  NSPointerFunctionsZeroingWeakMemory = 1,
  NSPointerFunctionsOpaqueMemory = 2,
  NSPointerFunctionsMallocMemory = 3,
  NSPointerFunctionsWeakMemory = 5,

  NSPointerFunctionsObjectPersonality = 0 << 8,
  NSPointerFunctionsOpaquePersonality = 1 << 8,
  NSPointerFunctionsObjectPointerPersonality = 2 << 8,
  NSPointerFunctionsCStringPersonality = 3 << 8,
  NSPointerFunctionsStructPersonality = 4 << 8,
  NSPointerFunctionsIntegerPersonality = 5 << 8,

  NSPointerFunctionsCopyIn = 1 << 16,
};
#pragma clang diagnostic pop

OBJC_VISIBLE
@interface NSPointerFunctions : NSObject <NSCopying>
+ (NSPointerFunctions *)pointerFunctionsWithOptions:(NSPointerFunctionsOptions)options;
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options;

@property(nullable) NSUInteger (*hashFunction)
    (const void *item, NSUInteger (*_Nullable size)(const void *item));
@property(nullable) BOOL (*isEqualFunction)
    (const void *first, const void *second, NSUInteger (*_Nullable size)(const void *item));
@property(nullable) NSUInteger (*sizeFunction)(const void *item);
@property(nullable) NSString *_Nullable (*descriptionFunction)(const void *item);
@property(nullable) void *_Nonnull (*acquireFunction)
    (const void *item, NSUInteger (*_Nullable size)(const void *item), BOOL shouldCopy);
@property(nullable) void (*relinquishFunction)
    (const void *item, NSUInteger (*_Nullable size)(const void *item));
@end

NS_ASSUME_NONNULL_END
