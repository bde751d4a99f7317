// NSProxy. As with any root class, its class objects fall back on its instance methods.
#import <Foundation/NSProxy.h>
#import <Foundation/NSString.h>

#include <objc/message.h>

#include "foundation/invocation/forwarding.h"
#include "foundation/support/raise.h"

namespace graft {
namespace {

// The runtime counts references without sending messages while a class has NSObject's own IMPs for
// these, so NSProxy takes them. They are read before a program has had a chance to swizzle them.
struct CountingMethod {
  SEL selector;
  IMP implementation;
  const char *types;
};
constinit std::array<CountingMethod, 4> counting_methods{};

[[gnu::constructor]] void remember_counting_methods() {
  Class root = objc_lookUpClass("NSObject");
  CountingMethod *next = counting_methods.data();
  for (SEL selector :
       { @selector(retain), @selector(release), @selector(autorelease), @selector(retainCount) }) {
    Method method = class_getInstanceMethod(root, selector);
    *next++ = {selector, method_getImplementation(method), method_getTypeEncoding(method)};
  }
}

template <typename Result, typename... Arguments>
Result call_as(IMP function, id receiver, SEL selector, Arguments... arguments) {
  return reinterpret_cast<Result (*)(id, SEL, Arguments...)>(function)(receiver, selector,
                                                                       arguments...);
}

template <typename... Arguments>
id perform_on_proxy(id proxy, SEL selector, Arguments... arguments) {
  if (!selector) raise_unrecognized_selector(proxy, selector);
  return call_as<id>(objc_msgSend, proxy, selector, arguments...);
}

}  // namespace
}  // namespace graft

@interface NSProxy ()
- (void)doesNotRecognizeSelector:(SEL)selector;
@end

// The four counting methods are added in +initialize.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wprotocol"

@implementation NSProxy

+ (void)initialize {
  if (self != objc_lookUpClass("NSProxy")) return;
  for (const auto &method : graft::counting_methods) {
    class_addMethod(self, method.selector, method.implementation, method.types);
  }
}

#pragma mark Lifetime

+ (id)alloc {
  return [self allocWithZone:nullptr];
}

+ (id)allocWithZone:(NSZone *)zone {
  return _objc_rootAllocWithZone(self, zone);
}

- (void)dealloc {
  _objc_rootDealloc(self);
}

- (BOOL)allowsWeakReference {
  return !_objc_rootIsDeallocating(self);
}

- (BOOL)retainWeakReference {
  return _objc_rootTryRetain(self);
}

- (NSZone *)zone {
  return nullptr;
}

#pragma mark What a proxy answers for itself

- (instancetype)self {
  return self;
}

- (Class)class {
  return object_getClass(self);
}

- (Class)superclass {
  return class_getSuperclass([self class]);
}

- (BOOL)isProxy {
  return YES;
}

- (BOOL)isEqual:(id)object {
  return self == object;
}

- (NSUInteger)hash {
  return _objc_rootHash(self);
}

- (NSString *)description {
  return [NSString stringWithFormat:@"<%s: %p>", object_getClassName(self), self];
}

- (NSString *)debugDescription {
  return [self description];
}

- (id)performSelector:(SEL)selector {
  return graft::perform_on_proxy(self, selector);
}

- (id)performSelector:(SEL)selector withObject:(id)object {
  return graft::perform_on_proxy(self, selector, object);
}

- (id)performSelector:(SEL)selector withObject:(id)first withObject:(id)second {
  return graft::perform_on_proxy(self, selector, first, second);
}

#pragma mark What it leaves to the object that it stands for

- (BOOL)isKindOfClass:(Class)cls {
  return graft::call_as<BOOL>(_objc_msgForward, self, _cmd, cls);
}

- (BOOL)isMemberOfClass:(Class)cls {
  return graft::call_as<BOOL>(_objc_msgForward, self, _cmd, cls);
}

- (BOOL)conformsToProtocol:(Protocol *)protocol {
  return graft::call_as<BOOL>(_objc_msgForward, self, _cmd, protocol);
}

- (BOOL)respondsToSelector:(SEL)selector {
  return graft::call_as<BOOL>(_objc_msgForward, self, _cmd, selector);
}

- (id)forwardingTargetForSelector:(SEL)__attribute__((unused)) selector {
  return nil;
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)__attribute__((unused)) selector {
  graft::raise_invalid_argument("*** -[NSProxy methodSignatureForSelector:] called!");
}

- (void)forwardInvocation:(NSInvocation *)__attribute__((unused)) invocation {
  graft::raise_invalid_argument("*** -[NSProxy forwardInvocation:] called!");
}

- (void)doesNotRecognizeSelector:(SEL)selector {
  graft::raise_invalid_argument("*** -[NSProxy doesNotRecognizeSelector:%s] called!",
                                sel_getName(selector));
}

#pragma mark Class objects, which last for ever and stand for nothing

+ (id)retain {
  return self;
}

+ (oneway void)release {
}

+ (id)autorelease {
  return self;
}

+ (NSUInteger)retainCount {
  return NSUIntegerMax;
}

+ (id)copyWithZone:(NSZone *)__attribute__((unused)) zone {
  return self;
}

+ (Class)class {
  return self;
}

+ (BOOL)isProxy {
  return NO;
}

+ (NSString *)description {
  return [NSString stringWithUTF8String:class_getName(self)];
}

+ (BOOL)isKindOfClass:(Class)cls {
  return graft::descends_from(object_getClass(self), cls);
}

+ (BOOL)isMemberOfClass:(Class)cls {
  return object_getClass(self) == cls;
}

+ (BOOL)isSubclassOfClass:(Class)cls {
  return graft::descends_from(self, cls);
}

+ (BOOL)conformsToProtocol:(Protocol *)protocol {
  return class_conformsToProtocol(self, protocol) ||
         [class_getSuperclass(self) conformsToProtocol:protocol];
}

+ (BOOL)respondsToSelector:(SEL)selector {
  return class_respondsToSelector(object_getClass(self), selector);
}

+ (BOOL)instancesRespondToSelector:(SEL)selector {
  return class_respondsToSelector(self, selector);
}

+ (IMP)instanceMethodForSelector:(SEL)selector {
  return class_getMethodImplementation(self, selector);
}

+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)selector {
  return graft::find_method_signature(self, selector);
}

+ (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return graft::find_method_signature(object_getClass(self), selector);
}

+ (void)forwardInvocation:(NSInvocation *)invocation {
  [self doesNotRecognizeSelector:invocation.selector];
}

+ (void)doesNotRecognizeSelector:(SEL)selector {
  graft::raise_unrecognized_selector(self, selector);
}

@end

#pragma clang diagnostic pop
