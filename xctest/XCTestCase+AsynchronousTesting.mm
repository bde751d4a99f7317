// A test case's expectations, and the failures that waiting for them can cause.
#include "xctest/internal.h"

using namespace graft::xctest;

NSErrorDomain const XCTestErrorDomain = @"com.apple.XCTestErrorDomain";

namespace {

NSString *quoted_descriptions(NSArray<XCTestExpectation *> *expectations, NSString *quote) {
  NSMutableArray<NSString *> *parts = [NSMutableArray new];
  for (XCTestExpectation *each in expectations) {
    [parts
        addObject:[NSString stringWithFormat:@"%@%@%@", quote, each.expectationDescription, quote]];
  }
  return [parts componentsJoinedByString:@", "];
}

void fail_test(XCTestCase *test, NSString *text) {
  [test recordIssue:make_issue(XCTIssueTypeAssertionFailure, text)];
}

XCTestExpectation *keep_expectation(XCTestCase *test, XCTestExpectation *expectation) {
  @synchronized(test->_graftExpectations) {
    [test->_graftExpectations addObject:expectation];
  }
  return expectation;
}

NSArray<XCTestExpectation *> *take_unwaited_expectations(XCTestCase *test) {
  NSMutableArray<XCTestExpectation *> *unwaited = [NSMutableArray new];
  @synchronized(test->_graftExpectations) {
    for (XCTestExpectation *expectation in test->_graftExpectations) {
      if (!expectation.hasBeenWaitedOn) [unwaited addObject:expectation];
    }
    [test->_graftExpectations removeAllObjects];
  }
  return unwaited;
}

}  // namespace

@implementation XCTestCase (UnwaitedExpectations)

- (void)graft_failIfExpectationsAreUnwaited {
  NSArray<XCTestExpectation *> *unwaited = take_unwaited_expectations(self);
  if (unwaited.count == 0) return;
  [unwaited makeObjectsPerformSelector:@selector(finishWaiting)];
  fail_test(self, [NSString stringWithFormat:@"Failed due to unwaited expectation%s %@.",
                                             unwaited.count == 1 ? "" : "s",
                                             quoted_descriptions(unwaited, @"'")]);
}

@end

@implementation XCTestCase (AsynchronousTesting)

- (XCTestExpectation *)expectationWithDescription:(NSString *)description {
  XCTestExpectation *expectation = [[XCTestExpectation alloc] initWithDescription:description];
  expectation.assertForOverFulfill = YES;
  return keep_expectation(self, expectation);
}

- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(id)object
                                          handler:(XCNotificationExpectationHandler)handler {
  return [self expectationForNotification:name
                                   object:object
                       notificationCenter:NSNotificationCenter.defaultCenter
                                  handler:handler];
}

- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(id)object
                               notificationCenter:(NSNotificationCenter *)center
                                          handler:(XCNotificationExpectationHandler)handler {
  auto *expectation = [[XCTNSNotificationExpectation alloc] initWithName:name
                                                                  object:object
                                                      notificationCenter:center];
  expectation.handler = handler;
  return keep_expectation(self, expectation);
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                               expectedValue:(id)expectedValue {
  return keep_expectation(self, [[XCTKVOExpectation alloc] initWithKeyPath:keyPath
                                                                    object:object
                                                             expectedValue:expectedValue]);
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                                     handler:(XCKeyValueObservingExpectationHandler)
                                                                 handler {
  auto *expectation = [[XCTKVOExpectation alloc] initWithKeyPath:keyPath object:object];
  expectation.handler = handler;
  return keep_expectation(self, expectation);
}

- (void)waitForExpectationsWithTimeout:(NSTimeInterval)seconds
                               handler:(XCWaitCompletionHandler)handler {
  XCTWaiter *waiter = [[XCTWaiter alloc] initWithDelegate:self];
  const XCTWaiterResult result = [waiter waitForExpectations:take_unwaited_expectations(self)
                                                     timeout:seconds];
  if (!handler) return;
  if (result == XCTWaiterResultCompleted) return handler(nil);
  const XCTestErrorCode code = result == XCTWaiterResultTimedOut
                                   ? XCTestErrorCodeTimeoutWhileWaiting
                                   : XCTestErrorCodeFailureWhileWaiting;
  handler([NSError errorWithDomain:XCTestErrorDomain code:code userInfo:nil]);
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations {
  [self waitForExpectations:expectations timeout:NSDate.distantFuture.timeIntervalSinceNow];
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds {
  [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds
               enforceOrder:(BOOL)enforceOrder {
  [[[XCTWaiter alloc] initWithDelegate:self] waitForExpectations:expectations
                                                         timeout:seconds
                                                    enforceOrder:enforceOrder];
}

- (void)waiter:(XCTWaiter *)waiter
    didTimeoutWithUnfulfilledExpectations:(NSArray<XCTestExpectation *> *)expectations {
  fail_test(self,
            [NSString stringWithFormat:@"Asynchronous wait failed: Exceeded timeout of %g "
                                       @"seconds, with unfulfilled expectations: %@.",
                                       waiter.timeout, quoted_descriptions(expectations, @"\"")]);
}

- (void)waiter:(XCTWaiter *)__unused waiter
    fulfillmentDidViolateOrderingConstraintsForExpectation:(XCTestExpectation *)expectation
                                       requiredExpectation:(XCTestExpectation *)required {
  fail_test(self, [NSString stringWithFormat:@"Failed due to expectation fulfilled in incorrect "
                                             @"order: requires \"%@\", actually fulfilled \"%@\".",
                                             required.expectationDescription,
                                             expectation.expectationDescription]);
}

- (void)waiter:(XCTWaiter *)__unused waiter
    didFulfillInvertedExpectation:(XCTestExpectation *)expectation {
  fail_test(self, [NSString stringWithFormat:@"Fulfilled inverted expectation \"%@\".",
                                             expectation.expectationDescription]);
}

@end
