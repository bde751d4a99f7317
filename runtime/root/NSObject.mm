// The root class. A class object is an NSObject too, so most methods come in both forms: replacing
// the instance method then leaves classes alone, as on macOS.
#import <objc/NSObject.h>
#import <objc/message.h>
#import <objc/objc-internal.h>

#include "runtime/object/queries.h"
#include "runtime/platform/diagnostics.h"

@interface NSObject (ImplementedBySubclasses)
- (id)copyWithZone:(struct _NSZone *)zone;
- (id)mutableCopyWithZone:(struct _NSZone *)zone;
@end

namespace {

template <typename... Arguments>
id perform(id receiver, SEL selector, Arguments... arguments) {
  if (!selector) [receiver doesNotRecognizeSelector:selector];
  return reinterpret_cast<id (*)(id, SEL, Arguments...)>(objc_msgSend)(receiver, selector,
                                                                       arguments...);
}

IMP implementation_in(Class cls, id receiver, SEL selector) {
  if (!selector) [receiver doesNotRecognizeSelector:selector];
  return class_getMethodImplementation(cls, selector);
}

[[noreturn]] void abort_unrecognized(id receiver, SEL selector) {
  graft::fatal("%c[%s %s]: unrecognized selector sent to instance %p",
               object_isClass(receiver) ? '+' : '-', object_getClassName(receiver),
               sel_getName(selector), static_cast<void *>(receiver));
}

}  // namespace

// Foundation's categories add the methods that need strings or invocations.
#pragma clang diagnostic ignored "-Wincomplete-implementation"
#pragma clang diagnostic ignored "-Wobjc-property-implementation"
#pragma clang diagnostic ignored "-Wprotocol"
#pragma clang diagnostic ignored "-Wunused-parameter"

// clang-format off
@implementation NSObject

+ (void)load {}
+ (void)initialize {}

#pragma mark Life

+ (instancetype)alloc { return _objc_rootAlloc(self); }
+ (instancetype)allocWithZone:(struct _NSZone *)zone { return _objc_rootAllocWithZone(self, zone); }
+ (instancetype)new { return objc_alloc_init(self); }

- (instancetype)init { return self; }
+ (id)init { return (id)self; }

- (void)dealloc { _objc_rootDealloc(self); }
+ (void)dealloc {}

- (id)copy { return [self copyWithZone:nullptr]; }
- (id)mutableCopy { return [self mutableCopyWithZone:nullptr]; }
+ (id)copy { return (id)self; }
+ (id)mutableCopy { return (id)self; }
+ (id)copyWithZone:(struct _NSZone *)zone { return (id)self; }
+ (id)mutableCopyWithZone:(struct _NSZone *)zone { return (id)self; }

- (struct _NSZone *)zone { return nullptr; }

#pragma mark Counting

- (instancetype)retain { return _objc_rootRetain(self); }
- (oneway void)release { _objc_rootRelease(self); }
- (instancetype)autorelease { return _objc_rootAutorelease(self); }
- (NSUInteger)retainCount { return _objc_rootRetainCount(self); }
- (BOOL)_tryRetain { return _objc_rootTryRetain(self); }
- (BOOL)_isDeallocating { return _objc_rootIsDeallocating(self); }
- (BOOL)allowsWeakReference { return ![self _isDeallocating]; }
- (BOOL)retainWeakReference { return [self _tryRetain]; }

+ (id)retain { return (id)self; }
+ (oneway void)release {}
+ (id)autorelease { return (id)self; }
+ (NSUInteger)retainCount { return NSUIntegerMax; }
+ (BOOL)_tryRetain { return YES; }
+ (BOOL)_isDeallocating { return NO; }
+ (BOOL)allowsWeakReference { return YES; }
+ (BOOL)retainWeakReference { return YES; }

#pragma mark Identity

- (instancetype)self { return self; }
- (BOOL)isEqual:(id)object { return self == object; }
- (NSUInteger)hash { return reinterpret_cast<NSUInteger>(self); }
- (BOOL)isProxy { return NO; }

+ (id)self { return (id)self; }
+ (BOOL)isEqual:(id)object { return (id)self == object; }
+ (NSUInteger)hash { return reinterpret_cast<NSUInteger>(self); }
+ (BOOL)isProxy { return NO; }

// Nil until Foundation, which has strings, replaces them.
- (NSString *)description { return nil; }
+ (NSString *)description { return nil; }
- (NSString *)debugDescription { return [self description]; }
+ (NSString *)debugDescription { return [self description]; }

#pragma mark Classes and protocols

- (Class)class { return object_getClass(self); }
- (Class)superclass { return class_getSuperclass(graft::apparent_class(self)); }
- (BOOL)isMemberOfClass:(Class)cls { return graft::apparent_class(self) == cls; }
- (BOOL)isKindOfClass:(Class)cls { return graft::is_kind_of(self, cls); }
- (BOOL)conformsToProtocol:(Protocol *)protocol { return graft::conforms_to(self, protocol); }

+ (Class)class { return self; }
+ (Class)superclass { return class_getSuperclass(self); }
+ (BOOL)isMemberOfClass:(Class)cls { return object_getClass(self) == cls; }
+ (BOOL)isKindOfClass:(Class)cls { return graft::is_subclass(object_getClass(self), cls); }
+ (BOOL)isSubclassOfClass:(Class)cls { return graft::is_subclass(self, cls); }
+ (BOOL)conformsToProtocol:(Protocol *)protocol { return graft::instances_conform(self, protocol); }

#pragma mark Methods

- (BOOL)respondsToSelector:(SEL)selector { return graft::responds_to(self, selector); }

+ (BOOL)respondsToSelector:(SEL)selector {
  return graft::instances_respond(object_getClass(self), selector);
}

+ (BOOL)instancesRespondToSelector:(SEL)selector {
  return graft::instances_respond(self, selector);
}

- (IMP)methodForSelector:(SEL)selector {
  return implementation_in(object_getClass(self), self, selector);
}

+ (IMP)methodForSelector:(SEL)selector {
  return implementation_in(object_getClass(self), self, selector);
}

+ (IMP)instanceMethodForSelector:(SEL)selector { return implementation_in(self, self, selector); }

- (id)performSelector:(SEL)selector { return perform(self, selector); }
+ (id)performSelector:(SEL)selector { return perform(self, selector); }

- (id)performSelector:(SEL)selector withObject:(id)object {
  return perform(self, selector, object);
}

+ (id)performSelector:(SEL)selector withObject:(id)object {
  return perform(self, selector, object);
}

- (id)performSelector:(SEL)selector withObject:(id)first withObject:(id)second {
  return perform(self, selector, first, second);
}

+ (id)performSelector:(SEL)selector withObject:(id)first withObject:(id)second {
  return perform(self, selector, first, second);
}

#pragma mark Missing methods

+ (BOOL)resolveInstanceMethod:(SEL)selector { return NO; }
+ (BOOL)resolveClassMethod:(SEL)selector { return NO; }

- (id)forwardingTargetForSelector:(SEL)selector { return nil; }
+ (id)forwardingTargetForSelector:(SEL)selector { return nil; }

- (void)doesNotRecognizeSelector:(SEL)selector { abort_unrecognized(self, selector); }
+ (void)doesNotRecognizeSelector:(SEL)selector { abort_unrecognized(self, selector); }

@end
// clang-format on
