// The root class for objects that stand in for others, and so forward nearly every message.
#pragma once

#import <Foundation/NSObject.h>

@class NSInvocation, NSMethodSignature;

NS_ASSUME_NONNULL_BEGIN

OBJC_ROOT_CLASS
GRAFT_CLASS_EXPORT
@interface NSProxy <NSObject> {
  Class isa;
}

+ (id)alloc;
+ (id)allocWithZone:(nullable NSZone *)zone OBJC_ARC_UNAVAILABLE;
+ (Class)class;
+ (BOOL)respondsToSelector:(SEL)selector;
- (void)dealloc;

// A subclass overrides both.
- (nullable NSMethodSignature *)methodSignatureForSelector:(SEL)selector;
- (void)forwardInvocation:(NSInvocation *)invocation;

@property(readonly, copy) NSString *description;
@property(readonly, copy) NSString *debugDescription;

- (BOOL)allowsWeakReference OBJC_ARC_UNAVAILABLE;
- (BOOL)retainWeakReference OBJC_ARC_UNAVAILABLE;

@end

NS_ASSUME_NONNULL_END
