"""graft run, and the tool's command line as a whole."""

import signal
import subprocess

from support import GRAFT, MANUAL_PROGRAM, PROGRAM, ToolTest


class RunTest(ToolTest):
    def test_runs_a_program_and_leaves_nothing_behind(self) -> None:
        self.write("program.m", PROGRAM)
        result = self.graft("run", "program.m")
        self.assertEqual((result.stdout, result.stderr), ("ready\n", ""))
        self.assertEqual(sorted(file.name for file in self.folder.rglob("*")),
                         [".tmp", "program.m"])

    def test_passes_on_arguments_and_exit_status(self) -> None:
        self.write("echo.m", """
            #include <stdio.h>
            int main(int argc, char **argv) {
              for (int i = 1; i < argc; i++) printf("[%s]", argv[i]);
              return 42;
            }
        """)
        result = self.attempt(GRAFT, "run", "echo.m", "--", "--help", "a b", "", "--")
        self.assertEqual((result.returncode, result.stdout), (42, "[--help][a b][][--]"))

    def test_only_warns_of_a_mismatched_pointer_as_xcode_does(self) -> None:
        self.write("loose.m", """
            #import <Foundation/Foundation.h>
            int main(void) { NSString *fixed = @""; NSMutableString *text = fixed; return !text; }
        """)
        self.assertIn("warning: incompatible pointer types", self.graft("run", "loose.m").stderr)

    def test_names_the_signal_that_ends_a_program(self) -> None:
        self.write("crash.m", "#include <stdlib.h>\nint main(void) { abort(); }")
        result = self.attempt(GRAFT, "run", "crash.m")
        self.assertEqual(result.returncode, 128 + signal.SIGABRT)
        self.assertIn("crash was ended by signal 6", result.stderr)

    def test_relays_termination_and_cleans_up(self) -> None:
        self.write("wait.m", """
            #include <unistd.h>
            int main(void) { write(1, "\\n", 1); return pause(); }
        """)
        with subprocess.Popen([GRAFT, "run", "wait.m"], cwd=self.folder, env=self.environment,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as tool:
            assert tool.stdout
            tool.stdout.readline()
            tool.terminate()
        self.assertEqual(tool.returncode, 128 + signal.SIGTERM)
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_mixes_languages_and_routes_standards(self) -> None:
        self.write("a/part.c", "int from_c(void) { return __STDC_VERSION__ == 199901; }")
        self.write("b/part.cpp", "void from_cxx() { throw __cplusplus; }")
        self.write("part.m", "int from_objc(void) { return __has_feature(objc_arc) * VALUE; }")
        self.write("main.mm", """
            extern "C" int from_c(), from_objc();
            extern "C" int printf(const char *, ...);
            void from_cxx();
            int main() {
              try { from_cxx(); } catch (long year) { printf("%ld ", year); }
              printf("%d %d", from_c(), from_objc());
            }
        """)
        result = self.graft("run", "-std=c99", "main.mm", "a/part.c", "-D", "VALUE=7", "b/part.cpp",
                            "part.m", "-std=c++17", "-Wall", "-Werror")
        self.assertEqual(result.stdout, "201703 1 7")

    def test_weak_references_work_without_arc(self) -> None:
        self.write("manual.m", MANUAL_PROGRAM)
        self.graft("run", "-fno-objc-arc", "manual.m")
        self.assertIn("ARC", self.attempt(GRAFT, "run", "manual.m").stderr)

    def test_takes_any_path_and_windows_text(self) -> None:
        file = self.write("мой проект, v2/計算 $x 'y'.m", PROGRAM)
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
        self.assertEqual(self.graft("run", file).stdout, "ready\n")

    def test_module_imports_keep_line_numbers(self) -> None:
        self.write("shared.h", "\ufeff@import ObjectiveC.runtime; // comment\r\n@import Darwin;")
        self.write("main.m", """
            @import Foundation;
            #import "shared.h"
            int main(void) { printf("%s %d", class_getName(NSArray.class), __LINE__); }
        """)
        self.assertEqual(self.graft("run", "main.m").stdout, "NSArray 3")

    def test_accepts_the_options_of_a_mac_command_line(self) -> None:
        self.write("program.txt", PROGRAM)
        self.graft("run", "-x", "objective-c", "program.txt", "-framework", "Foundation", "-lobjc",
                   "-ObjC")

    def test_a_compile_error_is_clangs(self) -> None:
        self.write("broken.m", "int main(void) { return missing; }")
        result = self.attempt(GRAFT, "run", "broken.m")
        self.assertEqual(result.returncode, 1)
        self.assertIn("broken.m:1:25: error:", result.stderr)

    def test_graft_cc_picks_the_compiler(self) -> None:
        self.write("main.m", "int main(void) { return STATUS; }")
        self.write("my cc", '#!/bin/sh\nexec clang -DSTATUS=9 "$@"').chmod(0o755)
        self.environment["GRAFT_CC"] = "./my cc"
        self.assertEqual(self.attempt(GRAFT, "run", "main.m").returncode, 9)
        self.environment["GRAFT_CC"] = "clang-0"
        self.assert_refused(["run", "main.m"], "clang-0: compiler not found")

    def test_refusals_take_one_line(self) -> None:
        self.write("main.m", "int main(void) {}")
        self.write("notes.txt", "words")
        for arguments, message in [
            (["run", "absent.m"], "absent.m: No such file"),
            (["run"], "no input files"),
            (["run", "."], "is a folder"),
            (["run", "main.m", "notes.txt"], "notes.txt: not a source file"),
            (["run", "main.m", "-I"], "-I: needs a value"),
            (["run", "main.m", "-c"], "are for `graft build`"),
            (["run", "main.m", "-flto=thin"], "-flto=thin: not supported"),
            (["run", "main.m", "-static"], "-static: not supported"),
            (["run", "main.m", "-framework", "UIKit"], "UIKit: only Foundation"),
            (["rnu"], "rnu"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(arguments, message)

    def test_help_and_version(self) -> None:
        self.assertRegex(self.graft("--version").stdout, r"\Agraft \d+\.\d+\.\d+\n\Z")
        for command in ("run", "build", "test", "flags"):
            self.assertIn(f"  {command} ", self.graft("--help").stdout)
            self.assertIn(f"Usage: graft {command}", self.graft(command, "--help").stdout)
        self.assertEqual(self.attempt(GRAFT).returncode, 2)
