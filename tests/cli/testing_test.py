"""graft test, on a project laid out as Xcode's are."""

import os
import re
import signal
from xml.etree import ElementTree

from support import CHECKOUT, GRAFT, ONE_TEST, Result, ToolTest

PROJECT = {
    "Sources/Public/Counter.h": """
        @import Foundation;
        #import <Tally/Limits.h>
        @interface Counter : NSObject
        + (int)limit;
        @end
    """,
    "Sources/Public/Tally.h": "#import <Tally/Counter.h>",
    "Sources/Private/Limits.h": "enum { kLimit = 3 };",
    "Sources/Counter.m": """
        #import "counter.h"
        @implementation Counter
        + (int)limit { return kLimit; }
        @end
    """,
    "Sources/Manual/Keeper.m": """
        #import <objc/NSObject.h>
        id keep(id object) { return [object retain]; }
    """,
    "Tests/Supporting Files/Tests-Prefix.pch": "#import <XCTest/XCTest.h>",
    "Tests/CounterTests.m": """
        @import Tally;
        @interface CounterTests : XCTestCase
        @end
        @implementation CounterTests
        - (void)testLimit { XCTAssertEqual(Counter.limit, 3); }
        - (void)testClass { XCTAssertNotNil(Counter.class); }
        @end
    """,
    "Demo/main.m": "#import <UIKit/UIKit.h>",
    "Demo/Views/View.m": "#import <UIKit/UIKit.h>",
    ".git/Hidden.m": "#error hidden",
}


class TestingTest(ToolTest):
    ROOT = "my $projet: é|"

    def setUp(self) -> None:
        super().setUp()
        for name, text in PROJECT.items():
            self.write(f"{self.ROOT}/{name}", text)

    def run_tests(self, *options: str) -> Result:
        return self.attempt(GRAFT, "test", self.ROOT, "--no-arc", "Manual", "--exclude", "Demo/V*",
                            *options)

    def assert_executed(self, result: Result, tests: int, failures: int) -> None:
        output = result.stdout + result.stderr
        self.assertRegex(output, rf"Executed {tests} tests?, with {failures} failure")
        self.assertEqual(result.returncode != 0, failures != 0, output)

    def test_filter_and_junit_reach_the_test_program(self) -> None:
        result = self.run_tests("--filter", "CounterTests/testLimit", "--junit", "report.xml")
        self.assert_executed(result, 1, 0)
        cases = ElementTree.parse(self.folder / "report.xml").iter("testcase")
        self.assertEqual([case.get("name") for case in cases], ["testLimit"])

    def test_rebuilds_only_what_a_change_touches(self) -> None:
        def compiled(result: Result) -> set[str]:
            return set(re.findall(r"\[\d+/\d+\] Compiling .*/(.*)", result.stderr))

        os.rename(self.folder / self.ROOT, self.folder / "mon café")
        self.ROOT = "mon café"
        first = self.run_tests()
        self.assert_executed(first, 2, 0)
        self.assertEqual(compiled(first), {"Counter.m", "Keeper.m", "CounterTests.m"})
        self.assertEqual(compiled(self.run_tests()), set())

        self.write(f"{self.ROOT}/Sources/Private/Limits.h", "enum { kLimit = 4 };")
        changed = self.run_tests()
        self.assertEqual(compiled(changed), {"Counter.m", "CounterTests.m"})
        self.assert_executed(changed, 2, 1)
        self.assertIn("Tests/CounterTests.m:5: error:", changed.stdout + changed.stderr)

    def test_a_compile_error_stops_the_run(self) -> None:
        result = self.attempt(GRAFT, "test", self.ROOT, "--exclude", "Demo", "--no-arc", "Manaul")
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("warning: --no-arc Manaul matches no file", result.stderr)
        self.assertIn("Keeper.m:2:", result.stderr)
        self.assertNotIn("Executed", result.stdout + result.stderr)

    def test_files_and_a_chosen_prefix_header(self) -> None:
        self.write("Prefix.h", "@import XCTest;")
        self.write("OneTests.m", ONE_TEST.replace("#import <XCTest/XCTest.h>", ""))
        del self.environment["HOME"]
        result = self.attempt(GRAFT, "test", "--prefix-header", "Prefix.h", "OneTests.m", "-j", "1")
        self.assert_executed(result, 1, 0)
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_an_option_can_be_for_one_file(self) -> None:
        self.write("Old.mm", ONE_TEST.replace("1 + 1, 2", "__cplusplus, 199711L"))
        self.write("New.mm", "static_assert(__cplusplus > 201703L);")
        result = self.attempt(GRAFT, "test", "Old.mm", "New.mm", "--option-for", "O*=-std=gnu++98")
        self.assert_executed(result, 1, 0)
        self.assert_refused(["test", "New.mm", "--option-for", "New.mm"], "PATTERN=OPTION")

    def test_the_example_library_passes(self) -> None:
        self.assert_executed(self.attempt(GRAFT, "test", CHECKOUT / "examples/inventory"), 5, 0)

    def test_a_stray_main_cannot_pass_for_the_tests(self) -> None:
        self.write("Other/OneTests.m", ONE_TEST)
        self.write("Other/Tool.m", "int main(void) { return 0; }")
        result = self.attempt(GRAFT, "test", "Other", "--build-dir", "Other/objects")
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("multiple definition of `main'", result.stderr)

    def test_a_run_without_tests_fails(self) -> None:
        result = self.attempt(GRAFT, "test", f"{self.ROOT}/Sources", "--exclude", "Keeper.m")
        self.assertIn("Linking", result.stderr)
        self.assertNotIn("FAILED", result.stderr)
        self.assertNotEqual(result.returncode, 0)
        self.assert_refused(["test", f"{self.ROOT}/Sources/Public"], "found no source files")


CRASHING_TESTS = """
    #import <XCTest/XCTest.h>
    @interface A : XCTestCase
    @end
    @implementation A
    - (void)test1 { XCTSkip(@"not today"); }
    - (void)test2 { XCTFail(@"first"); raise(SIGKILL); }
    - (void)test3 { exit(0); }
    - (void)test4 { puts("ran once"); }
    @end
    @interface B : XCTestCase
    @end
    @implementation B
    + (void)setUp { _exit(0); }
    - (void)test5 {}
    @end
    @interface C : XCTestCase
    @end
    @implementation C
    - (void)test6 { raise(getenv("STOP") ? SIGTERM : SIGKILL); }
    @end
"""


class CrashTest(ToolTest):
    def test_the_run_goes_on_after_a_crash_but_not_after_a_request_to_stop(self) -> None:
        self.write("Tests.m", CRASHING_TESTS)
        result = self.attempt(GRAFT, "test", "Tests.m", "--junit", "report.xml")
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertEqual(result.stdout.count("ran once"), 1)
        self.assertEqual(re.findall(r"Test Case '(.*)' failed", result.stdout),
                         ["-[A test2]", "-[A test3]", "-[C test6]"])
        self.assertEqual(re.findall(r"Executed (.*) in ", result.stdout),
                         ["4 tests, with 1 test skipped and 3 failures (2 unexpected)",
                          "6 tests, with 2 tests skipped and 5 failures (4 unexpected)"])
        cases = ElementTree.parse(self.folder / "report.xml").iter("testcase")
        self.assertEqual({case.get("name"): [part.tag for part in case] for case in cases},
                         {"test1": ["skipped"], "test2": ["error"], "test3": ["error"], "test4": [],
                          "(class set-up and tear-down)": ["error"], "test5": ["skipped"],
                          "test6": ["error"]})

        self.environment["STOP"] = "1"
        stopped = self.attempt(GRAFT, "test", "Tests.m", "--filter", "C")
        self.assertEqual(stopped.returncode, 128 + signal.SIGTERM)
        self.assertNotIn("Restarting", stopped.stdout)
