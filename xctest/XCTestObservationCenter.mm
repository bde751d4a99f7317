// Passes each event of a run to its observers.
#include <objc/message.h>

#include "xctest/internal.h"

@interface XCTestObservationCenter ()
@property NSArray<id<XCTestObservation>> *observers;
@end

@implementation XCTestObservationCenter

+ (XCTestObservationCenter *)sharedTestObservationCenter {
  static XCTestObservationCenter *const center = [XCTestObservationCenter new];
  return center;
}

- (void)addTestObserver:(id<XCTestObservation>)observer {
  @synchronized(self) {
    self.observers = [self.observers ?: @[] arrayByAddingObject:observer];
  }
}

- (void)removeTestObserver:(id<XCTestObservation>)observer {
  @synchronized(self) {
    NSMutableArray *remaining = [self.observers mutableCopy];
    [remaining removeObjectIdenticalTo:observer];
    self.observers = remaining;
  }
}

@end

// The issue is ignored by events that take one argument.
void graft::xctest::tell_observers(SEL event, XCTest *test, XCTIssue *issue) {
  const auto send = reinterpret_cast<void (*)(id, SEL, XCTest *, XCTIssue *)>(objc_msgSend);
  @synchronized(run_lock()) {
    for (id observer in XCTestObservationCenter.sharedTestObservationCenter.observers) {
      if ([observer respondsToSelector:event]) send(observer, event, test, issue);
    }
  }
}
