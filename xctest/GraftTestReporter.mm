// The observer behind a test program's output.
#include "xctest/internal.h"
#include "xctest/junit_report.h"
#include "xctest/last_words.h"

using namespace graft::xctest;

std::string graft::xctest::utf8_of(NSString *string) {
  NSData *data = [string dataUsingEncoding:NSUTF8StringEncoding allowLossyConversion:YES];
  return data.length ? std::string(static_cast<const char *>(data.bytes), data.length) : "";
}

void graft::xctest::print_line(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const std::string line =
      utf8_of([[NSString alloc] initWithFormat:format arguments:arguments]) + "\n";
  va_end(arguments);
  fwrite(line.data(), 1, line.size(), stdout);
  fflush(stdout);
}

namespace {

NSString *place_of(XCTIssue *issue) {
  return issue.sourceCodeContext.location.description ?: @"<unknown>:0";
}

NSString *local_time_of(NSDate *date) {
  const double seconds = date.timeIntervalSince1970;
  const auto whole = static_cast<time_t>(seconds);
  tm parts{};
  char text[32] = {};
  strftime(text, sizeof text, "%F %T", localtime_r(&whole, &parts));
  return [NSString stringWithFormat:@"%s.%03d", text, static_cast<int>((seconds - whole) * 1000)];
}

NSString *counted(NSUInteger count, const char *noun) {
  return [NSString stringWithFormat:@"%lu %s%s", count, noun, count == 1 ? "" : "s"];
}

// What a suite does outside its tests is reported as a case of its own.
CaseResult result_of(XCTest *test) {
  CaseResult result{.suite = utf8_of(test.name), .name = "(class set-up and tear-down)"};
  if ([test isKindOfClass:[XCTestCase class]]) {
    result.suite = utf8_of(NSStringFromClass([test class]));
    result.name = utf8_of(@(sel_getName(((XCTestCase *)test).invocation.selector)));
    result.seconds = test.testRun.totalDuration;
    if (XCTIssue *skip = test.testRun.skip) result.skip_reason = utf8_of(skip.compactDescription);
  }
  for (XCTIssue *issue in test.testRun.issues) {
    result.problems.push_back(
        {utf8_of(issue.compactDescription), utf8_of(place_of(issue)), is_unexpected(issue)});
  }
  return result;
}

}  // namespace

@implementation GraftTestReporter {
  int _file;
  JUnitReport _report;
  NSMutableArray<XCTest *> *_running;
  std::string _lastName;
  JUnitReport::Document _lastDocument;
}

- (instancetype)initWithJUnitFile:(int)file {
  if ((self = [super init])) {
    _file = file;
    _running = [NSMutableArray new];
  }
  return self;
}

- (BOOL)finishJUnitFile {
  return _file < 0 || (write_pieces(_file, _report.document()) && close(_file) == 0);
}

- (void)enter:(XCTest *)test {
  [_running addObject:test];
  [self prepareLastWords];
}

- (void)leaveRecordingResult:(BOOL)records {
  forget_last_words();
  if (records && _file >= 0) _report.add(result_of(_running.lastObject));
  [_running removeLastObject];
  if (_running.count > 0) [self prepareLastWords];
}

- (void)prepareLastWords {
  forget_last_words();
  _lastName = utf8_of(_running.lastObject.name);
  if (_file >= 0) {
    CaseResult unfinished = result_of(_running.lastObject);
    unfinished.problems.push_back({"the process ended before this test did", "<unknown>:0", true});
    _lastDocument = _report.document(&unfinished);
  }
  set_last_words(_lastName, _file, _lastDocument);
}

- (void)printIssue:(XCTIssue *)issue of:(XCTest *)test {
  print_line(@"%@: error: %@ : %@", place_of(issue), test.name, issue.compactDescription);
}

- (void)testSuiteWillStart:(XCTestSuite *)suite {
  print_line(@"Test Suite '%@' started at %@", suite.name, local_time_of(suite.testRun.startDate));
  [self enter:suite];
}

- (void)testSuite:(XCTestSuite *)suite didRecordIssue:(XCTIssue *)issue {
  [self printIssue:issue of:suite];
}

- (void)testSuiteDidFinish:(XCTestSuite *)suite {
  XCTestRun *run = suite.testRun;
  [self leaveRecordingResult:run.issues.count > 0];
  NSString *skipped =
      run.skipCount ? [counted(run.skipCount, "test") stringByAppendingString:@" skipped and "]
                    : @"";
  print_line(@"Test Suite '%@' %s at %@.", suite.name, run.hasSucceeded ? "passed" : "failed",
             local_time_of(run.stopDate));
  print_line(@"\t Executed %@, with %@%@ (%lu unexpected) in %.3f (%.3f) seconds",
             counted(run.executionCount, "test"), skipped,
             counted(run.totalFailureCount, "failure"), run.unexpectedExceptionCount,
             run.testDuration, run.totalDuration);
}

- (void)testCaseWillStart:(XCTestCase *)testCase {
  print_line(@"Test Case '%@' started.", testCase.name);
  [self enter:testCase];
}

- (void)testCase:(XCTestCase *)testCase didRecordIssue:(XCTIssue *)issue {
  [self printIssue:issue of:testCase];
}

- (void)testCaseDidFinish:(XCTestCase *)testCase {
  XCTestRun *run = testCase.testRun;
  [self leaveRecordingResult:YES];
  if (run.skip)
    print_line(@"%@: %@ : %@", place_of(run.skip), testCase.name, run.skip.compactDescription);
  const char *outcome = run.skip ? "skipped" : "passed";
  print_line(@"Test Case '%@' %s (%.3f seconds).", testCase.name,
             run.hasSucceeded ? outcome : "failed", run.totalDuration);
}

@end
