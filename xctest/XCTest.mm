// The base class, and what running any test involves.
#include <chrono>

#include "xctest/internal.h"

namespace graft::xctest {
namespace {

XCTest *running_test;  // Guarded by run_lock().

}  // namespace

XCTest *current_test() {
  @synchronized(run_lock()) {
    return running_test;
  }
}

void perform_run(XCTest *test, XCTestRun *run, void (^body)()) {
  XCTest *outer = nil;
  test.testRun = run;
  @synchronized(run_lock()) {
    outer = running_test;
    running_test = test;
  }
  [run start];
  run_step(test, body);
  @synchronized(run_lock()) {
    running_test = outer;
  }
  [run stop];
}

bool run_step(XCTest *test, void (^step)()) {
  @autoreleasepool {
    @try {
      @try {
        step();
        return true;
      } @catch (...) {
        NSString *text = [@"failed: " stringByAppendingString:_XCTDescribeCurrentException()];
        record_issue(test, make_issue(XCTIssueTypeUncaughtException, text));
      }
    } @catch (GraftTestInterruption *interruption) {
      if (interruption.skip) test.testRun.skip = interruption.skip;
    }
  }
  return false;
}

void record_issue(XCTest *test, XCTIssue *issue) {
  if ([test isKindOfClass:[XCTestCase class]]) return [(XCTestCase *)test recordIssue:issue];
  if (test) return [test.testRun recordIssue:issue];
  [NSException raise:NSInternalInconsistencyException
              format:@"An assertion failed while no test was running: %@", issue];
}

double seconds_of_uptime() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace graft::xctest

@implementation GraftTestInterruption
@end

@implementation XCTest

- (NSString *)name {
  return NSStringFromClass([self class]);
}

- (NSString *)description {
  return self.name;
}

- (NSUInteger)testCaseCount {
  return 0;
}

- (Class)testRunClass {
  return [XCTestRun class];
}

- (void)runTest {
  [self performTest:[self.testRunClass testRunWithTest:self]];
}

- (void)performTest:(XCTestRun *)run {
  [NSException raise:NSInternalInconsistencyException
              format:@"%@ must override -performTest: to be run", [run.test class]];
}

- (BOOL)setUpWithError:(NSError **)__unused error {
  return YES;
}

- (void)setUp {
}

- (void)tearDown {
}

- (BOOL)tearDownWithError:(NSError **)__unused error {
  return YES;
}

@end
