// NSAutoreleasePool.
#import "tests/support/foundation_test.h"

TEST(draining_a_pool_drains_those_inside_it) {
  NSObject *object = [NSObject new];
  NSAutoreleasePool *outer = [NSAutoreleasePool new];
  [outer addObject:[object retain]];
  NSAutoreleasePool *inner = [[NSAutoreleasePool alloc] init];
  [[object retain] autorelease];
  [inner release];
  CHECK_EQUAL(object.retainCount, 2);
  [NSAutoreleasePool new];
  [[object retain] autorelease];
  [outer drain];
  CHECK_EQUAL(object.retainCount, 1);
  [object release];
}

TEST(a_pool_cannot_be_retained_or_autoreleased) {
  NSAutoreleasePool *pool = [NSAutoreleasePool new];
  CHECK_RAISES(NSInvalidArgumentException, [pool retain]);
  CHECK_RAISES(NSInvalidArgumentException, [pool autorelease]);
  [pool drain];
}
