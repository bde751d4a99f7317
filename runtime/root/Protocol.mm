// The class of protocols. The loader makes each protocol an instance, in place.
#import <objc/Protocol.h>
#import <objc/runtime.h>

@implementation Protocol

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[Protocol class]] && protocol_isEqual(self, other);
}

// Equal protocols have the same interned name.
- (NSUInteger)hash {
  return reinterpret_cast<NSUInteger>(protocol_getName(self));
}

@end
