// A message as an object.
#pragma once

#import <Foundation/NSObject.h>

@class NSMethodSignature;

NS_ASSUME_NONNULL_BEGIN

GRAFT_CLASS_EXPORT
@interface NSInvocation : NSObject

+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature;

@property(readonly, retain) NSMethodSignature *methodSignature;
@property(nullable, assign) id target;
@property SEL selector;

// From now on, retains objects and copies blocks and C strings: target, arguments and result.
- (void)retainArguments;
@property(readonly) BOOL argumentsRetained;

// The target is at index 0 and the selector at 1. The result is at -1.
- (void)getArgument:(void *)location atIndex:(NSInteger)index;
- (void)setArgument:(void *)location atIndex:(NSInteger)index;
- (void)getReturnValue:(void *)location;
- (void)setReturnValue:(void *)location;

// Sends the message. With a block's signature, and that block as the target, calls the block.
- (void)invoke;
- (void)invokeWithTarget:(id)target;
// Calls the function instead of looking the selector up.
- (void)invokeUsingIMP:(IMP)implementation;

@end

NS_ASSUME_NONNULL_END
