// A proxy that reports each message before passing it on to the real object.
#import <Foundation/Foundation.h>

@interface LoggingProxy : NSProxy
+ (id)proxyForTarget:(id)target;
@end

@implementation LoggingProxy {
  id _target;
}

+ (id)proxyForTarget:(id)target {
  LoggingProxy *proxy = [self alloc];
  proxy->_target = target;
  return proxy;
}

// The signature tells the runtime how to pack the arguments into an invocation.
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return [_target methodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
  printf("forwarding -%s\n", NSStringFromSelector(invocation.selector).UTF8String);
  [invocation invokeWithTarget:_target];
}

@end

int main(void) {
  @autoreleasepool {
    NSMutableString *real = [NSMutableString stringWithString:@"apple"];
    NSMutableString *proxy = [LoggingProxy proxyForTarget:real];

    [proxy appendString:@" tree"];
    NSRange range = [proxy rangeOfString:@"tree"];
    printf("\"tree\" starts at %lu in \"%s\"\n", range.location, real.UTF8String);
  }
}
