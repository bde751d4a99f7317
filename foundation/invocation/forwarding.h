// What the classes of this folder share.
#pragma once

#import <Foundation/NSInvocation.h>
#import <Foundation/NSMethodSignature.h>

#include "foundation/invocation/invocation.h"

namespace graft {

// The signature of a method that the class has, or that one of its protocols declares; or nil.
// Given a metaclass, it looks for a class method.
NSMethodSignature *find_method_signature(Class cls, SEL selector);

// An autoreleased instance of NSInvocation or a subclass, with every value zero.
NSInvocation *make_invocation(Class cls, NSMethodSignature *signature);

// Raises Apple's "unrecognized selector" exception.
[[noreturn]] void raise_unrecognized_selector(id receiver, SEL selector);

}  // namespace graft

@interface NSMethodSignature () {
 @package
  const graft::Signature *_signature;
}
@end

@interface NSInvocation () {
 @package
  NSMethodSignature *_methodSignature;
  graft::Invocation *_invocation;
}
@end
