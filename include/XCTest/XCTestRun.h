// The outcome of running a test or a suite.
#pragma once

#import <Foundation/NSArray.h>
#import <Foundation/NSDate.h>

@class XCTest, XCTIssue;

NS_ASSUME_NONNULL_BEGIN

GRAFT_CLASS_EXPORT
@interface XCTestRun : NSObject

+ (instancetype)testRunWithTest:(XCTest *)test;
- (instancetype)initWithTest:(XCTest *)test;
@property(readonly, weak) XCTest *test;

- (void)start;
- (void)stop;
- (void)recordIssue:(XCTIssue *)issue;

@property(nullable, readonly, copy) NSDate *startDate;
@property(nullable, readonly, copy) NSDate *stopDate;
@property(readonly) NSTimeInterval totalDuration;
// Leaves out the time between a suite's tests.
@property(readonly) NSTimeInterval testDuration;

@property(readonly) NSUInteger testCaseCount;
@property(readonly) NSUInteger executionCount;
@property(readonly) NSUInteger skipCount;
@property(readonly) NSUInteger failureCount;
@property(readonly) NSUInteger unexpectedExceptionCount;
@property(readonly) NSUInteger totalFailureCount;
@property(readonly) BOOL hasSucceeded;
@property(readonly) BOOL hasBeenSkipped;

@end

GRAFT_CLASS_EXPORT
@interface XCTestCaseRun : XCTestRun
@end

GRAFT_CLASS_EXPORT
@interface XCTestSuiteRun : XCTestRun

@property(readonly, copy) NSArray<XCTestRun *> *testRuns;
- (void)addTestRun:(XCTestRun *)testRun;

@end

NS_ASSUME_NONNULL_END
