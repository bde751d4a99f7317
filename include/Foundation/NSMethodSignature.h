// The types of a method's arguments and result.
#pragma once

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

GRAFT_CLASS_EXPORT
@interface NSMethodSignature : NSObject

// Raises NSInvalidArgumentException if the encoding is malformed.
+ (nullable NSMethodSignature *)signatureWithObjCTypes:(const char *)types;

// Counts the receiver and the selector.
@property(readonly) NSUInteger numberOfArguments;
- (const char *)getArgumentTypeAtIndex:(NSUInteger)index NS_RETURNS_INNER_POINTER;

@property(readonly) const char *methodReturnType NS_RETURNS_INNER_POINTER;
@property(readonly) NSUInteger methodReturnLength;

// The bytes that the argument registers and the stack arguments take together.
@property(readonly) NSUInteger frameLength;
- (BOOL)isOneway;

@end

NS_ASSUME_NONNULL_END
