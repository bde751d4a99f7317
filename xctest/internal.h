// What XCTest's classes share with each other.
#pragma once

#import <XCTest/XCTest.h>

#include <string>

// Thrown to leave a test early. It is no NSException, so that code under test seldom catches it.
@interface GraftTestInterruption : NSObject
// Nil when a failure ends the test.
@property XCTIssue *skip;
@end

@interface XCTest ()
@property(readwrite) XCTestRun *testRun;
@end

@interface XCTestSuite ()
// The class whose +setUp and +tearDown surround the tests, if any.
@property Class testCaseClass;
- (void)keepTestCasesPassing:(BOOL (^)(XCTestCase *testCase))predicate;
@end

@interface XCTestRun ()
@property(readonly) NSArray<XCTIssue *> *issues;
@property XCTIssue *skip;
@end

@interface XCTestCase () {
 @package
  NSMutableArray<XCTestExpectation *> *_graftExpectations;
  // In seconds of uptime, or zero.
  double _graftMeasuringStart, _graftMeasuringStop;
}
@end

@interface XCTestCase (UnwaitedExpectations)
- (void)graft_failIfExpectationsAreUnwaited;
@end

@interface XCTestExpectation ()
// Zero until it is fulfilled, and then higher for those fulfilled later.
@property(readonly) NSUInteger fulfillmentOrder;
@property BOOL hasBeenWaitedOn;
@property(copy) void (^fulfillmentHandler)(void);
// Subclasses stop observing here.
- (void)finishWaiting;
@end

@interface XCTWaiter ()
@property(readonly) NSTimeInterval timeout;
@end

@interface XCTSourceCodeLocation ()
// As it was given, so that a relative path is printed as the compiler would print it.
@property(readonly) NSString *filePath;
@end

// Prints a run as Apple's xctest does, and writes its JUnit report and journal to those of the
// files that are not negative.
@interface GraftTestReporter : NSObject <XCTestObservation>
- (instancetype)initWithJUnitFile:(int)file journalFile:(int)journal;
// Takes out of the suite what the journal has already settled. False if it has nothing.
- (BOOL)resumeSuite:(XCTestSuite *)suite;
- (BOOL)finishFiles;
@end

namespace graft::xctest {

// Guards runs and observers, as the object of @synchronized.
inline id run_lock() { return XCTestObservationCenter.sharedTestObservationCenter; }

void tell_observers(SEL event, XCTest *test, XCTIssue *issue = nil);

// The innermost test or suite that is running, or nil.
XCTest *current_test();

// Starts the run, calls the block with its test as the current one, and stops the run.
void perform_run(XCTest *test, XCTestRun *run, void (^body)());

// Calls the block, and records against the test whatever it throws. True if it returned.
bool run_step(XCTest *test, void (^step)());

// A failure of a test case goes through its -recordIssue:.
void record_issue(XCTest *test, XCTIssue *issue);

XCTIssue *make_issue(XCTIssueType type, NSString *description, NSString *file = nil,
                     NSInteger line = 0);

// Apple counts these apart, as "unexpected".
inline bool is_unexpected(XCTIssue *issue) {
  return issue.type == XCTIssueTypeUncaughtException || issue.type == XCTIssueTypeThrownError;
}

double seconds_of_uptime();

// Valid UTF-8 whatever the string holds.
std::string utf8_of(NSString *string);
void print_line(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);

}  // namespace graft::xctest
