// Runs the sample test programs, and checks what they print and how they exit.
#include <sys/wait.h>

#include "tests/support/foundation_test.h"

static NSString *output;

// Gives the exit status, or 128 plus the signal.
static int runProgram(const char *program, const char *arguments) {
  char command[4096];
  snprintf(command, sizeof command, "ulimit -c 0; exec %s '%s' %s 2>&1", EMULATOR, program,
           arguments);
  // NOLINTNEXTLINE(bugprone-command-processor): the commands are the tests' own.
  FILE *pipe = popen(command, "r");
  static char text[1 << 16];
  text[fread(text, 1, sizeof text - 1, pipe)] = 0;
  output = @(text);
  const int status = pclose(pipe);
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static int run(const char *arguments) { return runProgram(SAMPLES, arguments); }

static void checkPrinted(int line, NSArray<NSString *> *parts) {
  NSString *rest = output;
  for (NSString *part in parts) {
    const NSRange found = [rest rangeOfString:part];
    if (found.location == NSNotFound) {
      test_fail(__FILE__, line,
                [NSString stringWithFormat:@"no \"%@\" in:\n%@", part, rest].UTF8String);
      return;
    }
    rest = [rest substringFromIndex:NSMaxRange(found)];
  }
  CHECK(![output containsString:@"unreachable"]);
}

// The output has each of these, in this order.
#define CHECK_PRINTED(...) checkPrinted(__LINE__, @[ __VA_ARGS__ ])

TEST(tests_run_in_order_between_their_set_up_and_tear_down) {
  CHECK_EQUAL(run("--filter Order"), 0);
  CHECK_PRINTED(@"Test Suite 'Selected tests' started at 2", @"Test Suite 'Order' started at ",
                @"step: class set-up\nTest Case '-[Order testA]' started.\n"
                @"step: set-up\nstep: A\nstep: tear-down\nTest Case '-[Order testA]' passed (",
                @"step: B\nstep: second block\nstep: first block\nstep: tear-down\n",
                @"step: class tear-down\nTest Suite 'Order' passed at ",
                @"\t Executed 2 tests, with 0 failures (0 unexpected) in ");
}

TEST(filters_take_methods_and_wildcards_and_add_up) {
  CHECK_EQUAL(run("--filter 'Order*/testA' --filter=OrderChild/testC -- --ignored"), 0);
  CHECK_PRINTED(@"[Order testA]' passed", @"[OrderChild testA]' passed",
                @"[OrderChild testC]' measured [Time, seconds] average: ", @"Executed 3 tests");
  CHECK_EQUAL([output componentsSeparatedByString:@"measured\n"].count - 1, 10);
}

TEST(a_run_that_would_test_nothing_fails) {
  CHECK_EQUAL(runProgram(EMPTY, ""), 1);
  CHECK_PRINTED(@"error: no tests found");
  CHECK_EQUAL(run("--filter Order --filter Ordre"), 1);
  CHECK_PRINTED(@"error: no test matches the filter 'Ordre'");
}

TEST(bad_arguments_are_explained) {
  CHECK_EQUAL(run("--filter"), 2);
  CHECK_PRINTED(@"--filter", @"usage:");
  CHECK_EQUAL(run("Order"), 2);
  CHECK_PRINTED(@"unexpected argument 'Order'");
  CHECK_EQUAL(run("--junit ."), 2);
  CHECK_PRINTED(@"error: cannot write '.': Is a directory");
  CHECK_EQUAL(run("--help"), 0);
}

TEST(assertions_that_hold_are_silent) {
  CHECK_EQUAL(run("--filter '*/testPassing*'"), 0);
  CHECK_PRINTED(@"Executed 4 tests, with 0 failures");
}

TEST(each_failed_assertion_gives_its_place_and_values) {
  CHECK_EQUAL(run("--filter Assertions/testFailing"), 1);
  CHECK_PRINTED(
      @"Sample.m:100: error: -[Assertions testFailing] : failed\n",
      @"Sample.m:101: error: -[Assertions testFailing] : ((5 % 5) is true) failed - part of 2\n",
      @"((YES) is false) failed\n", @"== nil) failed: \"é\"\n", @"((nil) != nil) failed\n",
      @"((0.1 + 0.2) equal to (0.3)) failed: (\"0.30000000000000004\") is not equal to (\"0.3\")\n",
      @"(\"-1\") is equal to (\"-1\")\n", @"(\"1\") is not equal to (\"(null)\")\n",
      @"(\"nan\") is not equal to (\"1\") +/- (\"0.5\")\n", @"((0) throws) failed\n",
      @"((raiseRange()) does not throw) failed: throwing \"too far\" (NSRangeException)\n",
      @"Test Case '-[Assertions testFailing]' failed (",
      @"Executed 1 test, with 24 failures (1 unexpected)");
}

TEST(the_run_goes_on_after_an_exception_a_stop_or_a_skip) {
  CHECK_EQUAL(run("--filter Endings --filter Cpp"), 1);
  CHECK_PRINTED(@"throwing \"from C++\"", @"Executed 1 test, with 1 failure (1 unexpected)",
                @"test1Throws] : failed: throwing \"too far\" (NSRangeException)\nstep: tear-down",
                @"test2Stops] : failed - <first>", @"step: tear-down",
                @"test3Skips] : Test skipped - needs 64 cores\n", @"test3Skips]' skipped (",
                @"test4Passes]' passed",
                @"Executed 4 tests, with 1 test skipped and 2 failures (1 unexpected)");
}

TEST(a_test_does_not_run_unless_it_was_set_up) {
  CHECK_EQUAL(run("--filter BadSetUp"), 1);
  CHECK_PRINTED(@"failed: caught error: ", @"Kitchen");
  CHECK_EQUAL(run("--filter BadClassSetUp"), 1);
  CHECK_PRINTED(@"error: BadClassSetUp : failed: throwing \"no database\"");
  CHECK_EQUAL(run("--filter SkippedClass"), 0);
  CHECK_PRINTED(@"Executed 1 test, with 1 test skipped and 0 failures");
}

TEST(a_subclass_can_drop_or_change_failures) {
  CHECK_EQUAL(run("--filter Intercepting"), 1);
  CHECK_PRINTED(@"lifecycle.m:1: error: -[Intercepting testBothOverrides] : FAILED - KEPT!\n",
                @"Other.m:1: error: -[Intercepting testBothOverrides] : DIRECT!\n",
                @"with 2 failures");
}

TEST(waiting_can_fail_in_each_way) {
  CHECK_EQUAL(run("--filter 'Waiting/testFailing*'"), 1);
  CHECK_PRINTED(@"Fulfilled inverted expectation \"forbidden\".", @"failed - elsewhere",
                @"requires \"first\", actually fulfilled \"second\".",
                @"multiple calls made to -[XCTestExpectation fulfill] for once.",
                @"Exceeded timeout of 0.001 seconds, with unfulfilled expectations: \"never\".",
                @"Failed due to unwaited expectation 'forgotten'.",
                @"Executed 6 tests, with 6 failures");
}

TEST(a_test_that_ends_the_process_is_named) {
  CHECK_EQUAL(run("--filter Fatal"), 128 + SIGABRT);
  CHECK_PRINTED(@"error: -[Fatal test2Aborts] : crashed with SIGABRT");
  CHECK_EQUAL(run("--filter Fatal/test3Exits"), 1);
  CHECK_PRINTED(@"error: -[Fatal test3Exits] : called exit()");
}

TEST(the_junit_report_keeps_text_as_text) {
  CHECK_EQUAL(run("--filter Endings --filter Order --junit /dev/stdout"), 1);
  CHECK_PRINTED(@"<testsuites tests=\"6\" failures=\"1\" errors=\"1\" skipped=\"1\" time=\"",
                @"<testsuite name=\"Endings\" tests=\"4\"",
                @"<testcase classname=\"Endings\" name=\"test1Throws\"", @"<error message=",
                @"<failure message=\"failed - &#60;first&#62; &#38; &#34;only&#34; \uFFFD\">",
                @"<skipped message=\"Test skipped - needs 64 cores\"/>",
                @"</testsuite>\n  <testsuite name=\"Order\" tests=\"2\" failures=\"0\"",
                @"</testsuite>\n</testsuites>\n");
}

TEST(the_junit_report_survives_a_crash) {
  CHECK_EQUAL(run("--filter Fatal --junit /dev/stdout"), 128 + SIGABRT);
  CHECK_PRINTED(@"<testsuites tests=\"2\" failures=\"0\" errors=\"1\"", @"name=\"test1Passes\"",
                @"name=\"test2Aborts\"",
                @"<error message=\"the process ended before this test did\">", @"</testsuites>\n");
}
