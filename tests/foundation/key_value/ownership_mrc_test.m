// Without ARC, key-value coding takes an object variable to be strong.
#import "recorder.h"

@interface Drawer : NSObject {
  id _item;
}
@end

@implementation Drawer
@end

TEST(a_manually_counted_variable_is_retained_and_released) {
  Drawer *drawer = [[Drawer new] autorelease];
  NSObject *item = [[NSObject new] autorelease];
  [drawer setValue:item forKey:@"item"];
  CHECK_EQUAL(item.retainCount, 2);
  @autoreleasepool {
    CHECK([drawer valueForKey:@"item"] == item);
    [drawer setValue:nil forKey:@"item"];
  }
  CHECK_EQUAL(item.retainCount, 1);
}

TEST(observing_retains_neither_side) {
  Node *node = [[Node new] autorelease];
  Recorder *recorder = [[Recorder new] autorelease];
  @autoreleasepool {
    [node addObserver:recorder forKeyPath:@"next.level" options:0 context:NULL];
  }
  CHECK(node.retainCount == 1 && recorder.retainCount == 1);
}
