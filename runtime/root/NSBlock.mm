// The superclass of the three block classes, which language/blocks.cpp makes.
#import <Block.h>
#import <objc/NSObject.h>

OBJC_VISIBLE
@interface NSBlock : NSObject
@end

@implementation NSBlock

- (id)copy {
  return static_cast<id>(_Block_copy(self));
}

- (id)copyWithZone:(struct _NSZone *)__attribute__((unused)) zone {
  return static_cast<id>(_Block_copy(self));
}

- (void)invoke {
  void (^block)(void) = static_cast<id>(self);
  block();
}

@end
