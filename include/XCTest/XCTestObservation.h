// Following the progress of a run.
#pragma once

#import <Foundation/NSObject.h>

@class XCTestCase, XCTestSuite, XCTIssue;

NS_ASSUME_NONNULL_BEGIN

@protocol XCTestObservation <NSObject>
@optional
- (void)testSuiteWillStart:(XCTestSuite *)testSuite;
- (void)testSuite:(XCTestSuite *)testSuite didRecordIssue:(XCTIssue *)issue;
- (void)testSuiteDidFinish:(XCTestSuite *)testSuite;
- (void)testCaseWillStart:(XCTestCase *)testCase;
- (void)testCase:(XCTestCase *)testCase didRecordIssue:(XCTIssue *)issue;
- (void)testCaseDidFinish:(XCTestCase *)testCase;
@end

// It retains its observers, and tells them of one event at a time.
GRAFT_CLASS_EXPORT
@interface XCTestObservationCenter : NSObject

@property(class, readonly) XCTestObservationCenter *sharedTestObservationCenter;

- (void)addTestObserver:(id<XCTestObservation>)observer;
- (void)removeTestObserver:(id<XCTestObservation>)observer;

@end

NS_ASSUME_NONNULL_END
