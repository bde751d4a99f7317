// NSNull, whose one instance is also kCFNull.
#import <Foundation/NSNull.h>

#import <CoreFoundation/CFBase.h>

#include "foundation/support/static_object.h"

GRAFT_DECLARE_CLASS_SYMBOL(NSNull);

static constinit graft::StaticObject null_object = {&graft_class_NSNull};

const CFNullRef kCFNull = reinterpret_cast<CFNullRef>(&null_object);

@implementation NSNull

+ (NSNull *)null {
  return null_object.get();
}

+ (instancetype)allocWithZone:(NSZone *)zone {
  return null_object.get();
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSString *)description {
  return @"<null>";
}

@end
