// The superclass of tests. Each method that returns void, takes no argument and has a name that
// begins with "test" runs in an instance of its own.
#pragma once

#import <XCTest/XCAbstractTest.h>
#import <XCTest/XCTWaiter.h>
#import <XCTest/XCTestExpectation.h>

@class NSInvocation, XCTestSuite, XCTIssue;

NS_ASSUME_NONNULL_BEGIN

GRAFT_CLASS_EXPORT
@interface XCTestCase : XCTest

+ (instancetype)testCaseWithInvocation:(nullable NSInvocation *)invocation;
- (instancetype)initWithInvocation:(nullable NSInvocation *)invocation;
+ (nullable instancetype)testCaseWithSelector:(SEL)selector;
- (instancetype)initWithSelector:(SEL)selector;
@property(nullable, strong) NSInvocation *invocation;

@property(class, readonly, copy) NSArray<NSInvocation *> *testInvocations;
@property(class, readonly) XCTestSuite *defaultTestSuite;

// Once for the class, around all of its tests.
+ (void)setUp;
+ (void)tearDown;

// Sets up, sends the invocation, and tears down.
- (void)invokeTest;
// The blocks run before -tearDown, the last added first.
- (void)addTeardownBlock:(void (^)(void))block;

// Starts as YES. With NO, a failure on the test's own thread ends the test.
@property BOOL continueAfterFailure;

// Every failure passes through both, so a subclass may override either.
- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;

@end

FOUNDATION_EXPORT NSErrorDomain const XCTestErrorDomain;

typedef NS_ENUM(NSInteger, XCTestErrorCode) {
  XCTestErrorCodeTimeoutWhileWaiting,
  XCTestErrorCodeFailureWhileWaiting,
};

typedef void (^XCWaitCompletionHandler)(NSError *_Nullable error);

@interface XCTestCase (AsynchronousTesting) <XCTWaiterDelegate>

// The test fails if it never waits for one of these.
- (XCTestExpectation *)expectationWithDescription:(NSString *)description;
- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(nullable id)object
                                          handler:
                                              (nullable XCNotificationExpectationHandler)handler;
- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(nullable id)object
                               notificationCenter:(NSNotificationCenter *)center
                                          handler:
                                              (nullable XCNotificationExpectationHandler)handler;
- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                               expectedValue:(nullable id)expectedValue;
- (XCTestExpectation *)
    keyValueObservingExpectationForObject:(id)object
                                  keyPath:(NSString *)keyPath
                                  handler:(nullable XCKeyValueObservingExpectationHandler)handler;

// Waits for all that the methods above have made and that have not been waited for.
- (void)waitForExpectationsWithTimeout:(NSTimeInterval)seconds
                               handler:(nullable XCWaitCompletionHandler)handler;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds
               enforceOrder:(BOOL)enforceOrder;

@end

typedef NSString *XCTPerformanceMetric;
FOUNDATION_EXPORT XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime;

@interface XCTestCase (Measuring)

@property(class, readonly, copy) NSArray<XCTPerformanceMetric> *defaultPerformanceMetrics;

// Each runs the block ten times and prints how long it took. There are no baselines to fail
// against.
- (void)measureBlock:(void(NS_NOESCAPE ^)(void))block;
- (void)measureMetrics:(NSArray<XCTPerformanceMetric> *)metrics
    automaticallyStartMeasuring:(BOOL)automatically
                       forBlock:(void(NS_NOESCAPE ^)(void))block;
- (void)startMeasuring;
- (void)stopMeasuring;

@end

NS_ASSUME_NONNULL_END
