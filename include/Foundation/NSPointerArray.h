// A mutable array that can hold NULL, weak references and plain pointers.
#pragma once

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSPointerFunctions.h>

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface NSPointerArray : NSObject <NSCopying, NSFastEnumeration>
+ (NSPointerArray *)pointerArrayWithOptions:(NSPointerFunctionsOptions)options;
+ (NSPointerArray *)pointerArrayWithPointerFunctions:(NSPointerFunctions *)functions;
+ (NSPointerArray *)strongObjectsPointerArray;
+ (NSPointerArray *)weakObjectsPointerArray;
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options;
- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions;

@property(readonly, copy) NSPointerFunctions *pointerFunctions;
// Setting it adds NULLs or removes items at the end.
@property NSUInteger count;
// The objects, without the NULLs.
@property(readonly, copy) NSArray *allObjects;
- (nullable void *)pointerAtIndex:(NSUInteger)index;

- (void)addPointer:(nullable void *)pointer;
- (void)insertPointer:(nullable void *)pointer atIndex:(NSUInteger)index;
- (void)replacePointerAtIndex:(NSUInteger)index withPointer:(nullable void *)pointer;
- (void)removePointerAtIndex:(NSUInteger)index;
// Removes the NULLs.
- (void)compact;
@end

NS_ASSUME_NONNULL_END
