// The methods of NSObject that return strings.
#import <Foundation/NSObject.h>

#import <Foundation/NSString.h>

// The runtime declares these methods and leaves them to Foundation.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@implementation NSObject (NSDescription)

+ (NSString *)description {
  return NSStringFromClass(self);
}

+ (NSString *)debugDescription {
  return [self description];
}

- (NSString *)description {
  return [NSString stringWithFormat:@"<%@: %p>", NSStringFromClass([self class]), self];
}

- (NSString *)debugDescription {
  return [self description];
}

@end

#pragma clang diagnostic pop

@implementation NSObject (NSClassName)

- (NSString *)className {
  return NSStringFromClass([self class]);
}

@end
