// NSAutoreleasePool, on the runtime's pools.
#import <Foundation/NSAutoreleasePool.h>

#include <objc/objc-internal.h>

#include "foundation/support/raise.h"

// The first entry of a pool. It frees the NSAutoreleasePool however the pool ends, which after an
// exception is by the draining of an outer one.
@interface GraftPoolOwner : NSObject {
 @public
  NSAutoreleasePool *_pool;
}
@end

@implementation GraftPoolOwner

- (void)dealloc {
  _objc_rootRelease(_pool);
  [super dealloc];
}

@end

@implementation NSAutoreleasePool {
  void *_token;
}

- (instancetype)init {
  self = [super init];
  _token = objc_autoreleasePoolPush();
  GraftPoolOwner *owner = [[GraftPoolOwner new] autorelease];
  owner->_pool = self;
  return self;
}

+ (void)addObject:(id)object {
  [object autorelease];
}

- (void)addObject:(id)object {
  [object autorelease];
}

- (void)drain {
  if (_token) {
    objc_autoreleasePoolPop(_token);
  } else {
    _objc_rootRelease(self);
  }
}

- (oneway void)release {
  [self drain];
}

- (instancetype)retain {
  graft::raise_invalid_argument(
      "*** -[NSAutoreleasePool retain]: Cannot retain an autorelease pool");
}

- (instancetype)autorelease {
  graft::raise_invalid_argument(
      "*** -[NSAutoreleasePool autorelease]: Cannot autorelease an autorelease pool");
}

@end
