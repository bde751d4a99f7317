// Expectations.
#import <XCTest/XCTest.h>

// Long enough that a wait which is not woken fails the run by its time limit.
static const NSTimeInterval kPatience = 1000;

@interface Waiting : XCTestCase
@property int level;
@end

@implementation Waiting

- (void)testPassingFromOtherThreadsAndTheMainQueue {
  XCTestExpectation *twice = [self expectationWithDescription:@"twice"];
  twice.expectedFulfillmentCount = 2;
  dispatch_async(dispatch_get_main_queue(), ^{
    [twice fulfill];
    dispatch_async(dispatch_get_global_queue(0, 0), ^{
      [twice fulfill];
    });
  });
  __block BOOL handled = NO;
  [self waitForExpectationsWithTimeout:kPatience
                               handler:^(NSError *error) {
                                 handled = !error;
                               }];
  XCTAssert(handled);
}

- (void)testPassingObservers {
  [self expectationForNotification:@"Ready" object:self handler:nil];
  [self keyValueObservingExpectationForObject:self keyPath:@"level" expectedValue:@2];
  dispatch_async(dispatch_get_main_queue(), ^{
    [NSNotificationCenter.defaultCenter postNotificationName:@"Ready" object:self];
    self.level = 2;
  });
  [self waitForExpectationsWithTimeout:kPatience handler:nil];
}

- (void)testPassingWaiterOnlyReports {
  XCTestExpectation *never = [XCTestExpectation new], *inverted = [XCTestExpectation new];
  inverted.inverted = YES;
  XCTAssertEqual([XCTWaiter waitForExpectations:@[ never ] timeout:0], XCTWaiterResultTimedOut);
  XCTAssertEqual([XCTWaiter waitForExpectations:@[ inverted ] timeout:0.001],
                 XCTWaiterResultCompleted);
  XCTAssertThrows([XCTWaiter waitForExpectations:@[ never ] timeout:0]);
}

- (void)testFailingTimeout {
  [self expectationWithDescription:@"never"];
  [self keyValueObservingExpectationForObject:self keyPath:@"level" expectedValue:@0];
  [self waitForExpectationsWithTimeout:0.001 handler:nil];
}

- (void)testFailingOrder {
  XCTestExpectation *first = [self expectationWithDescription:@"first"];
  XCTestExpectation *second = [self expectationWithDescription:@"second"];
  [second fulfill];
  [first fulfill];
  [self waitForExpectations:@[ first, second ] timeout:kPatience enforceOrder:YES];
}

- (void)testFailingInverted {
  XCTestExpectation *expectation = [self expectationWithDescription:@"forbidden"];
  expectation.inverted = YES;
  [expectation fulfill];
  [self waitForExpectations:@[ expectation ] timeout:kPatience];
}

- (void)testFailingUnwaited {
  [self expectationWithDescription:@"forgotten"];
}

- (void)testFailingOverFulfilled {
  XCTestExpectation *expectation = [self expectationWithDescription:@"once"];
  [expectation fulfill];
  [expectation fulfill];
}

- (void)testFailingOnAnotherThread {
  self.continueAfterFailure = NO;
  XCTestExpectation *done = [self expectationWithDescription:@"done"];
  dispatch_async(dispatch_get_global_queue(0, 0), ^{
    XCTFail(@"elsewhere");
    [done fulfill];
  });
  [self waitForExpectations:@[ done ]];
}

@end
