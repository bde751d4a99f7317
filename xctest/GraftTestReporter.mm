// The observer behind a test program's output.
#include <map>

#include "xctest/internal.h"
#include "xctest/journal.h"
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

CaseResult::Problem problem_of(XCTIssue *issue) {
  return {utf8_of(issue.compactDescription), utf8_of(place_of(issue)), is_unexpected(issue)};
}

CaseResult result_of(XCTest *test) {
  CaseResult result{.suite = utf8_of(test.name), .name = CaseResult::kOutsideTests};
  if ([test isKindOfClass:[XCTestCase class]]) {
    result.suite = utf8_of(NSStringFromClass([test class]));
    result.name = utf8_of(@(sel_getName(((XCTestCase *)test).invocation.selector)));
    result.seconds = test.testRun.totalDuration;
    if (XCTIssue *skip = test.testRun.skip) result.skip_reason = utf8_of(skip.compactDescription);
  }
  for (XCTIssue *issue in test.testRun.issues) result.problems.push_back(problem_of(issue));
  return result;
}

struct SuiteSummary {
  NSUInteger executed, skipped, failures, unexpected;
  double test_seconds, total_seconds;

  void add(const CaseResult &result) {
    executed += result.is_test();
    skipped += result.is_test() && result.skip_reason;
    failures += result.problems.size();
    for (const CaseResult::Problem &problem : result.problems) unexpected += problem.is_unexpected;
    test_seconds += result.seconds;
    total_seconds += result.seconds;
  }
};

}  // namespace

@implementation GraftTestReporter {
  int _file;
  JUnitReport _report;
  Journal _journal;
  std::vector<CaseResult> _earlier;
  NSMutableArray<XCTest *> *_running;
  std::string _lastName;
  JUnitReport::Document _lastDocument;
}

- (instancetype)initWithJUnitFile:(int)file journalFile:(int)journal {
  if ((self = [super init])) {
    _file = file;
    _journal = Journal(journal);
    _running = [NSMutableArray new];
  }
  return self;
}

- (BOOL)resumeSuite:(XCTestSuite *)suite {
  _earlier = _journal.earlier();
  if (_earlier.empty()) return NO;
  const NSUInteger test_count = suite.testCaseCount;
  __block std::map<std::pair<std::string, std::string>, size_t> settled;  // Names may repeat.
  std::vector<CaseResult> crashes;
  for (const CaseResult &result : _earlier) {
    ++settled[{result.suite, result.name}];
    if (result.ended_process) crashes.push_back(result);
  }
  [suite keepTestCasesPassing:^BOOL(XCTestCase *test) {
    const CaseResult result = result_of(test);
    size_t &count = settled[{result.suite, result.name}];
    if (count > 0) return --count, NO;
    return YES;
  }];
  for (const CaseResult &crash : crashes) {
    if (!crash.is_test()) [self skipSuitesNamed:crash.suite in:suite];
  }
  for (const CaseResult &result : _earlier) _report.add(result);
  // Each test and its suite can crash once. More means that names change between launches.
  if (suite.testCaseCount == 0 || crashes.size() > 2 * test_count) _journal.clear();

  if (!crashes.empty() && crashes.back().is_test()) {
    print_line(@"Test Case '-[%@ %@]' failed (0.000 seconds).", @(crashes.back().suite.c_str()),
               @(crashes.back().name.c_str()));
  }
  print_line(@"Restarting after unexpected exit or crash; summary will include totals from "
             @"previous launches.");
  return YES;
}

// A suite that crashed outside its tests would only do so again. Emptied, it is dropped.
- (void)skipSuitesNamed:(const std::string &)name in:(XCTestSuite *)suite {
  for (__kindof XCTest *member in suite.tests) {
    if ([member isKindOfClass:[XCTestSuite class]]) [self skipSuitesNamed:name in:member];
  }
  const bool has_crashed = utf8_of(suite.name) == name;
  [suite keepTestCasesPassing:^BOOL(XCTestCase *test) {
    if (!has_crashed) return YES;
    self->_earlier.push_back(result_of(test));
    self->_earlier.back().skip_reason = "its suite ended the process outside any test";
    return NO;
  }];
}

- (BOOL)finishFiles {
  _journal.clear();
  return _file < 0 || (write_pieces(_file, _report.document()) && close(_file) == 0);
}

- (void)enter:(XCTest *)test {
  [_running addObject:test];
  _journal.start(result_of(test));
  [self prepareLastWords];
}

- (void)leaveRecordingResult:(BOOL)records {
  forget_last_words();
  const CaseResult result = result_of(_running.lastObject);
  _journal.finish(result);
  if (records && _file >= 0) _report.add(result);
  [_running removeLastObject];
  if (_running.count > 0) [self prepareLastWords];
}

- (void)prepareLastWords {
  forget_last_words();
  _lastName = utf8_of(_running.lastObject.name);
  if (_file >= 0) {
    CaseResult unfinished = result_of(_running.lastObject);
    unfinished.problems.push_back(unfinished_problem());
    _lastDocument = _report.document(&unfinished);
  }
  set_last_words(_lastName, _file, _lastDocument);
}

- (void)printIssue:(XCTIssue *)issue of:(XCTest *)test {
  _journal.add(problem_of(issue));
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
  SuiteSummary sum = {run.executionCount,           run.skipCount,    run.totalFailureCount,
                      run.unexpectedExceptionCount, run.testDuration, run.totalDuration};
  const std::string name = utf8_of(suite.name);
  for (const CaseResult &result : _earlier) {
    if (_running.count == 0 || result.suite == name) sum.add(result);
  }
  NSString *skipped =
      sum.skipped ? [counted(sum.skipped, "test") stringByAppendingString:@" skipped and "] : @"";
  print_line(@"Test Suite '%@' %s at %@.", suite.name,
             run.hasSucceeded && sum.failures == 0 ? "passed" : "failed",
             local_time_of(run.stopDate));
  print_line(@"\t Executed %@, with %@%@ (%lu unexpected) in %.3f (%.3f) seconds",
             counted(sum.executed, "test"), skipped, counted(sum.failures, "failure"),
             sum.unexpected, sum.test_seconds, sum.total_seconds);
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
