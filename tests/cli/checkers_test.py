"""Users' programs under the sanitizers and valgrind, with a Graft that was built for neither."""

from support import CHECKOUT, GRAFT, Result, ToolTest

PROGRAMS = CHECKOUT / "tests/cli/programs"
MISTAKES = ["-g", "-fno-objc-arc", str(PROGRAMS / "memory_mistakes.m")]


class CheckersTest(ToolTest):
    def assert_reports(self, result: Result, pattern: str) -> None:
        self.assertNotEqual(result.returncode, 0)
        self.assertRegex(result.stderr, f"(?s){pattern}")

    def test_address_sanitizer_finds_each_mistake_and_no_other(self) -> None:
        result = self.graft("run", "-fsanitize=address,undefined", *MISTAKES)
        self.assertEqual((result.stdout, result.stderr), ("2\n", ""))

        self.graft("build", "-fsanitize=address", *MISTAKES, "-o", "program")
        for mistake in ("ivar", "message", "release"):
            with self.subTest(mistake):
                self.assert_reports(self.attempt("./program", mistake),
                                    "heap-use-after-free.*live_and_die.*freed by")
        self.assert_reports(self.attempt("./program", "leak"), "Direct leak of 32 byte")

    def test_address_sanitizer_still_reports_other_crashes(self) -> None:
        self.write("null.m", "int main(void) { return *(volatile int *)0; }")
        self.assert_reports(self.attempt(GRAFT, "run", "-fsanitize=address", "null.m"), "SEGV")

    def test_valgrind_finds_each_mistake_and_no_other(self) -> None:
        self.graft("build", *MISTAKES, "-o", "program")
        valgrind = ["valgrind", "--quiet", "--error-exitcode=9", "--leak-check=full", "./program"]
        result = self.succeed(*valgrind)
        self.assertEqual((result.stdout, result.stderr), ("2\n", ""))
        self.assert_reports(self.attempt(*valgrind, "message"),
                            "Invalid read.*inside a block of size 32 free'd")
        self.assert_reports(self.attempt(*valgrind, "leak"), "definitely lost.*live_and_die")

    def test_thread_sanitizer_reports_a_race_and_no_other(self) -> None:
        self.graft("build", "-g", "-fsanitize=thread", PROGRAMS / "orderings.m", "-o", "program")
        result = self.succeed("./program")
        self.assertEqual((result.stdout, result.stderr), ("done\n", ""))
        self.assert_reports(self.attempt("./program", "race"), r"data race.*\[Thing plain\]")
