// Counts what happened in a test or a suite, and tells the observers.
#include "xctest/internal.h"

using namespace graft::xctest;

@interface XCTestRun ()
@property(readwrite, copy) NSDate *stopDate;
@end

@implementation XCTestRun {
  NSMutableArray<XCTIssue *> *_issues;
  double _startUptime;
}

+ (instancetype)testRunWithTest:(XCTest *)test {
  return [[self alloc] initWithTest:test];
}

- (instancetype)initWithTest:(XCTest *)test {
  if ((self = [super init])) {
    _test = test;
    _issues = [NSMutableArray new];
  }
  return self;
}

- (void)start {
  _startDate = [NSDate date];
  _startUptime = seconds_of_uptime();
}

- (void)stop {
  _totalDuration = seconds_of_uptime() - _startUptime;
  self.stopDate = [NSDate date];
}

- (void)recordIssue:(XCTIssue *)issue {
  @synchronized(run_lock()) {
    [_issues addObject:issue];
  }
}

- (NSArray<XCTIssue *> *)issues {
  @synchronized(run_lock()) {
    return [_issues copy];
  }
}

- (NSTimeInterval)testDuration {
  return self.totalDuration;
}

- (NSUInteger)testCaseCount {
  return self.test.testCaseCount;
}

- (NSUInteger)executionCount {
  return self.stopDate ? 1 : 0;
}

- (NSUInteger)skipCount {
  return self.skip ? 1 : 0;
}

- (NSUInteger)totalFailureCount {
  return self.issues.count;
}

- (NSUInteger)unexpectedExceptionCount {
  NSUInteger count = 0;
  for (XCTIssue *issue in self.issues) count += is_unexpected(issue);
  return count;
}

- (NSUInteger)failureCount {
  return self.totalFailureCount - self.unexpectedExceptionCount;
}

- (BOOL)hasSucceeded {
  return self.stopDate && self.totalFailureCount == 0;
}

- (BOOL)hasBeenSkipped {
  return self.skip != nil;
}

@end

@implementation XCTestCaseRun

- (void)start {
  [super start];
  tell_observers(@selector(testCaseWillStart:), self.test);
}

- (void)stop {
  [super stop];
  tell_observers(@selector(testCaseDidFinish:), self.test);
}

- (void)recordIssue:(XCTIssue *)issue {
  [super recordIssue:issue];
  tell_observers(@selector(testCase:didRecordIssue:), self.test, issue);
}

@end

@implementation XCTestSuiteRun {
  NSMutableArray<XCTestRun *> *_testRuns;
}

- (NSArray<XCTestRun *> *)testRuns {
  return [_testRuns copy] ?: @[];
}

- (void)addTestRun:(XCTestRun *)testRun {
  if (!_testRuns) _testRuns = [NSMutableArray new];
  [_testRuns addObject:testRun];
}

- (void)start {
  [super start];
  tell_observers(@selector(testSuiteWillStart:), self.test);
}

- (void)stop {
  [super stop];
  tell_observers(@selector(testSuiteDidFinish:), self.test);
}

- (void)recordIssue:(XCTIssue *)issue {
  [super recordIssue:issue];
  tell_observers(@selector(testSuite:didRecordIssue:), self.test, issue);
}

- (double)sumOverRuns:(SEL)getter {
  double sum = 0;
  for (XCTestRun *run in _testRuns)
    sum += [[run valueForKey:NSStringFromSelector(getter)] doubleValue];
  return sum;
}

- (NSTimeInterval)testDuration {
  return [self sumOverRuns:_cmd];
}

- (NSUInteger)executionCount {
  return [self sumOverRuns:_cmd];
}

- (NSUInteger)skipCount {
  return [self sumOverRuns:_cmd];
}

- (NSUInteger)totalFailureCount {
  return super.totalFailureCount + [self sumOverRuns:_cmd];
}

- (NSUInteger)unexpectedExceptionCount {
  return super.unexpectedExceptionCount + [self sumOverRuns:_cmd];
}

@end
