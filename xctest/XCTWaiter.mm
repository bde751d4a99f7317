// Runs the run loop until a list of expectations has an outcome.
#include "xctest/internal.h"

using namespace graft::xctest;

namespace {

struct Verdict {
  // Timed out means that there is none yet.
  XCTWaiterResult result = XCTWaiterResultTimedOut;
  XCTestExpectation *culprit = nil;
  XCTestExpectation *required = nil;
  NSMutableArray<XCTestExpectation *> *unfulfilled = nil;
};

// Inverted expectations can succeed only when the time is up.
Verdict judge_expectations(NSArray<XCTestExpectation *> *expectations, bool enforce_order,
                           bool time_is_up) {
  Verdict verdict{.unfulfilled = [NSMutableArray new]};
  bool has_inverted = false;
  XCTestExpectation *previous = nil;
  for (XCTestExpectation *expectation in expectations) {
    const NSUInteger order = expectation.fulfillmentOrder;
    if (expectation.inverted) {
      if (order) return {XCTWaiterResultInvertedFulfillment, expectation};
      has_inverted = true;
      continue;
    }
    if (!order) [verdict.unfulfilled addObject:expectation];
    if (enforce_order && order && previous) {
      // Read second, since another thread may have fulfilled both since the last turn of the loop.
      const NSUInteger previous_order = previous.fulfillmentOrder;
      if (!previous_order || previous_order > order)
        return {XCTWaiterResultIncorrectOrder, expectation, previous};
    }
    previous = expectation;
  }
  if (verdict.unfulfilled.count == 0 && (time_is_up || !has_inverted))
    verdict.result = XCTWaiterResultCompleted;
  return verdict;
}

void claim_expectations(NSArray<XCTestExpectation *> *expectations) {
  if (expectations.count == 0) {
    [NSException
         raise:NSInternalInconsistencyException
        format:@"API violation - call made to wait without any expectations having been set."];
  }
  for (XCTestExpectation *expectation in expectations) {
    if (expectation.hasBeenWaitedOn) {
      [NSException raise:NSInternalInconsistencyException
                  format:@"API violation - expectations can only be waited on once, `%@` has "
                         @"already been waited on",
                         expectation];
    }
    expectation.hasBeenWaitedOn = YES;
  }
}

}  // namespace

@implementation XCTWaiter {
  NSArray<XCTestExpectation *> *_expectations;
  // Read and written on the waiting thread only.
  BOOL _isWaiting;
}

+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds {
  return [[self new] waitForExpectations:expectations timeout:seconds];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder {
  return [[self new] waitForExpectations:expectations timeout:seconds enforceOrder:enforceOrder];
}

- (instancetype)initWithDelegate:(id<XCTWaiterDelegate>)delegate {
  if ((self = [super init])) _delegate = delegate;
  return self;
}

- (NSArray<XCTestExpectation *> *)fulfilledExpectations {
  NSMutableArray<XCTestExpectation *> *fulfilled = [NSMutableArray new];
  for (XCTestExpectation *expectation in _expectations) {
    if (expectation.fulfillmentOrder) [fulfilled addObject:expectation];
  }
  [fulfilled sortUsingComparator:^NSComparisonResult(XCTestExpectation *a, XCTestExpectation *b) {
    return [@(a.fulfillmentOrder) compare:@(b.fulfillmentOrder)];
  }];
  return fulfilled;
}

- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds {
  return [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

- (XCTWaiterResult)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder {
  claim_expectations(expectations);
  _expectations = [expectations copy];
  _timeout = seconds;
  const Verdict verdict = [self runUntilVerdictEnforcingOrder:enforceOrder];
  [self tellDelegate:verdict];
  return verdict.result;
}

- (Verdict)runUntilVerdictEnforcingOrder:(BOOL)enforceOrder {
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  void (^interrupt)(void) = ^{
    [loop performBlock:^{
      if (self->_isWaiting) CFRunLoopStop([loop getCFRunLoop]);
    }];
    CFRunLoopWakeUp([loop getCFRunLoop]);
  };
  for (XCTestExpectation *expectation in _expectations) expectation.fulfillmentHandler = interrupt;
  // A run loop with nothing in it returns at once.
  NSPort *port = [NSPort port];
  [loop addPort:port forMode:NSDefaultRunLoopMode];
  _isWaiting = YES;

  @try {
    const double deadline = seconds_of_uptime() + _timeout;
    for (;;) {
      const double remaining = deadline - seconds_of_uptime();
      const bool time_is_up = !(remaining > 0);
      Verdict verdict = judge_expectations(_expectations, enforceOrder, time_is_up);
      if (time_is_up || verdict.result != XCTWaiterResultTimedOut) return verdict;
      [loop runMode:NSDefaultRunLoopMode
          beforeDate:[NSDate dateWithTimeIntervalSinceNow:remaining]];
    }
  } @finally {
    _isWaiting = NO;
    [loop removePort:port forMode:NSDefaultRunLoopMode];
    [_expectations makeObjectsPerformSelector:@selector(finishWaiting)];
  }
}

- (void)tellDelegate:(const Verdict &)verdict {
  id<XCTWaiterDelegate> delegate = self.delegate;
  if (verdict.result == XCTWaiterResultTimedOut &&
      [delegate respondsToSelector:@selector(waiter:didTimeoutWithUnfulfilledExpectations:)]) {
    [delegate waiter:self didTimeoutWithUnfulfilledExpectations:verdict.unfulfilled];
  }
  if (verdict.result == XCTWaiterResultInvertedFulfillment &&
      [delegate respondsToSelector:@selector(waiter:didFulfillInvertedExpectation:)]) {
    [delegate waiter:self didFulfillInvertedExpectation:verdict.culprit];
  }
  SEL wrongOrder =
      @selector(waiter:fulfillmentDidViolateOrderingConstraintsForExpectation:requiredExpectation:);
  if (verdict.result == XCTWaiterResultIncorrectOrder && [delegate respondsToSelector:wrongOrder]) {
    [delegate waiter:self
        fulfillmentDidViolateOrderingConstraintsForExpectation:verdict.culprit
                                           requiredExpectation:verdict.required];
  }
}

@end
