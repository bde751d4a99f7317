// A test program from start to finish.
#include <fcntl.h>
#include <objc/runtime.h>
#include <sys/stat.h>

#include "xctest/internal.h"
#include "xctest/last_words.h"
#include "xctest/options.h"

namespace graft::xctest {
namespace {

// Nil, after saying so, if a filter matches nothing: a misspelt name must not pass for a success.
XCTestSuite *select_tests(XCTestSuite *all, const std::vector<std::string> &filters) {
  __block std::vector<bool> has_matched(filters.size());
  XCTestSuite *selected = [XCTestSuite testSuiteWithName:@"Selected tests"];
  for (XCTest *test in all.tests) [selected addTest:test];
  [selected keepTestCasesPassing:^BOOL(XCTestCase *test) {
    const char *method_name = sel_getName(test.invocation.selector);
    BOOL is_wanted = NO;
    for (size_t i = 0; i < filters.size(); ++i) {
      if (filter_matches(filters[i], class_getName([test class]), method_name))
        has_matched[i] = is_wanted = YES;
    }
    return is_wanted;
  }];
  for (size_t i = 0; i < filters.size(); ++i) {
    if (has_matched[i]) continue;
    fprintf(stderr, "error: no test matches the filter '%s'\n", filters[i].c_str());
    selected = nil;
  }
  return selected;
}

XCTestSuite *find_tests(const Options &options) {
  XCTestSuite *all = XCTestSuite.defaultTestSuite;
  if (all.testCaseCount > 0)
    return options.filters.empty() ? all : select_tests(all, options.filters);
  fputs(
      "error: no tests found; a test is a method of an XCTestCase subclass, like -(void)testSum\n",
      stderr);
  return nil;
}

int cannot_write(const std::string &path, int status) {
  fprintf(stderr, "error: cannot write '%s': %s\n", path.c_str(), strerror(errno));
  return status;
}

int run_tests(const Options &options) {
  // Opened first, so that a bad path is known at once and an earlier run's report is never left.
  int file = -1;
  if (options.junit_path) {
    file = open(options.junit_path->c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, DEFFILEMODE);
    if (file < 0) return cannot_write(*options.junit_path, kUsageStatus);
  }

  int journal = -1;
  if (options.journal_path) {
    journal =
        open(options.journal_path->c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, DEFFILEMODE);
    if (journal < 0) return cannot_write(*options.journal_path, kUsageStatus);
  }

  GraftTestReporter *reporter = [[GraftTestReporter alloc] initWithJUnitFile:file
                                                                 journalFile:journal];
  XCTestObservationCenter *center = XCTestObservationCenter.sharedTestObservationCenter;
  XCTestSuite *suite = find_tests(options);
  const bool has_crashed = [reporter resumeSuite:suite];
  install_last_words();
  [center addTestObserver:reporter];
  [suite runTest];
  [center removeTestObserver:reporter];

  if (![reporter finishFiles]) return cannot_write(*options.junit_path, EXIT_FAILURE);
  return suite.testRun.hasSucceeded && !has_crashed ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace graft::xctest

int graft_runTests(int argc, char **argv) {
  const graft::xctest::Options options = graft::xctest::parse_options(argc, argv);
  if (options.exit_status) return *options.exit_status;
  @autoreleasepool {
    return graft::xctest::run_tests(options);
  }
}
