// NSInvocationOperation.
#import <Foundation/NSInvocation.h>
#import <Foundation/NSMethodSignature.h>
#import <Foundation/NSOperation.h>

#include "foundation/support/ref.h"

@implementation NSInvocationOperation {
  graft::Ref<NSInvocation *> _invocation;
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
  if (!(self = [super init])) return nil;
  [invocation retainArguments];
  _invocation = graft::Ref(invocation);
  return self;
}

- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id)argument {
  NSMethodSignature *signature = [target methodSignatureForSelector:selector];
  if (!signature) {
    [self release];
    return nil;
  }
  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
  invocation.target = target;
  invocation.selector = selector;
  if (signature.numberOfArguments > 2) [invocation setArgument:&argument atIndex:2];
  return [self initWithInvocation:invocation];
}

- (NSInvocation *)invocation {
  return _invocation.get();
}

- (void)main {
  [_invocation.get() invoke];
}

@end
