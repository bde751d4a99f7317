"""What the tool's tests share. Each test works in an empty folder outside the checkout."""

import os
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GRAFT_BUILD", CHECKOUT / "build"))
GRAFT = BUILD / "bin" / "graft"

Result = subprocess.CompletedProcess[str]

# Prints "ready" only if the image was registered, and ARC, blocks, libm and Foundation all work.
PROGRAM = """
    #import <Foundation/Foundation.h>
    #include <math.h>

    @implementation NSObject (Ready)
    - (NSString *)ready { return [@[ @"rea", @"dy" ] componentsJoinedByString:@""]; }
    @end

    static int loads;
    @interface Loaded : NSObject
    @end
    @implementation Loaded
    + (void)load { loads++; }
    @end

    int main(int argc, char **argv) {
      __weak id weak;
      @autoreleasepool {
        id object = [Loaded new];
        weak = object;
        ^{ puts([object ready].UTF8String); }();
      }
      return weak == nil && loads == 1 && cbrt(argc) == 1 ? 0 : 1;
    }
"""

ONE_TEST = """
    #import <XCTest/XCTest.h>
    @interface OneTests : XCTestCase
    @end
    @implementation OneTests
    - (void)testSum { XCTAssertEqual(1 + 1, 2); }
    @end
"""

CMAKE_TARGETS = """
    add_executable(program program.m)
    target_link_libraries(program Graft::Foundation)
    add_executable(manual manual.m)
    set_target_properties(manual PROPERTIES GRAFT_NO_ARC ON)
    target_link_libraries(manual Graft::objc)
    add_executable(tests OneTests.m)
    target_link_libraries(tests Graft::XCTest)
"""

MANUAL_PROGRAM = """
    #import <objc/NSObject.h>
    int main(void) {
      id object = [NSObject new];
      __weak id weak = object;
      [object release];
      long *mismatched = (int *)0;
      return weak != nil || mismatched;
    }
"""


class ToolTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.temporary = self.folder / ".tmp"
        self.temporary.mkdir()
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder / ".home"),
            "TMPDIR": str(self.temporary),
        }

    def write(self, name: str, text: str) -> Path:
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return file

    def attempt(self, *command: str | Path) -> Result:
        return subprocess.run(command, cwd=self.folder, env=self.environment, input="",
                              capture_output=True, encoding="utf-8", errors="replace")

    def succeed(self, *command: str | Path) -> Result:
        result = self.attempt(*command)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result

    def graft(self, *arguments: str | Path) -> Result:
        return self.succeed(GRAFT, *arguments)

    def assert_prints(self, program: str, expected: str) -> None:
        """Runs the program from elsewhere, with no environment."""
        result = subprocess.run(["env", "-i", self.folder / program], cwd="/", capture_output=True)
        self.assertEqual((result.returncode, result.stdout.decode(), result.stderr.decode()),
                         (0, expected, ""))

    def assert_refused(self, arguments: list[str], message: str) -> None:
        result = self.attempt(GRAFT, *arguments)
        self.assertIn(result.returncode, (1, 2))
        self.assertRegex(result.stderr, rf"\Agraft: .*{message}.*\n\Z")

    def check_cmake_project(self, finding_graft: str, *options: str) -> None:
        self.write("app/program.m", PROGRAM)
        self.write("app/manual.m", MANUAL_PROGRAM)
        self.write("app/OneTests.m", ONE_TEST)
        self.write("app/CMakeLists.txt",
                   "cmake_minimum_required(VERSION 4.4)\nproject(App OBJC)\n"
                   + finding_graft + CMAKE_TARGETS)
        self.environment["CC"] = "clang-22"
        self.succeed("cmake", "-G", "Ninja", "-S", "app", "-B", "out", *options)
        self.succeed("cmake", "--build", "out", "--parallel", str(len(os.sched_getaffinity(0))))
        self.assert_prints("out/program", "ready\n")
        self.assert_prints("out/manual", "")
        result = self.succeed(self.folder / "out/tests")
        self.assertIn("Executed 1 test, with 0 failures", result.stdout + result.stderr)
