"""The acceptance programs, with each compiler and linker and in each kind of image.

The suite tries every choice once or more. scripts/toolchains tries every combination.
"""

import itertools
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from support import CHECKOUT, ONE_TEST, ToolTest

TRIES_EVERYTHING = "GRAFT_EVERY_TOOLCHAIN" in os.environ
COMPILERS = ["clang", "clang-19", "clang-22"]
LINKERS = ["bfd", "gold", "lld"]
FORMS = ["-pie", "-no-pie", "-pie -Wl,--gc-sections", "-no-pie -Wl,--gc-sections", "archive",
         "plug-in"]

ACCEPTANCE = CHECKOUT / "tests/acceptance"
FRAGILE = ACCEPTANCE / "nonfragile_ivars"
PROGRAMS = [*sorted(ACCEPTANCE.glob("*.m")), FRAGILE / "main.m"]

# Closes the plug-in and opens it again, and then calls its main() as many times as it is told to.
HOST = """
    #include <dlfcn.h>
    #include <stdio.h>
    int main(int argc, char **argv) {
      for (int opening = 0; opening < 2; opening++) {
        void *plugin = dlopen("./plugin.so", RTLD_LAZY);
        if (!plugin) return fputs(dlerror(), stderr), 1;
        int (*run)(int, char **) = (int (*)(int, char **))dlsym(plugin, "main");
        if ((opening == 1 || argc > 1) && run(argc, argv) != 0) return 1;
        if (dlclose(plugin) != 0) return 1;
      }
    }
"""

TWIN = """
    #import <objc/NSObject.h>
    @interface Twin : NSObject
    @end
    @implementation Twin
    @end
    int main(void) { return ![Twin new]; }
"""

# Each file has a different type of this one name.
PRIVATE_CAPTURE = """
    namespace {
    struct Private {
      Private() = default;
      Private(const Private &) : number(NUMBER) {}
      int number = 0;
    };
    }
    int numberNUMBER() {
      Private captured;
      int (^block)() = ^{ return captured.number; };
      return block();
    }
"""

T = TypeVar("T")


def choices(options: Sequence[T], turn: int) -> Sequence[T]:
    return options if TRIES_EVERYTHING else [options[turn % len(options)]]


class ToolchainsTest(ToolTest):
    def setUp(self) -> None:
        super().setUp()
        self.succeed("gcc", self.write("host.c", HOST), "-o", "host")

    def compile(self, source: Path, output: str, *options: str) -> None:
        self.graft("build", "-c", "-fobjc-arc-exceptions", "-ffunction-sections",
                   "-fdata-sections", *options, source, "-o", output)

    def link_and_run(self, form: str, linker: str, libraries: list[str]) -> None:
        linking = ["build", f"-fuse-ld={linker}"]
        if form == "plug-in":
            self.graft(*linking, "-shared", "program.o", *libraries, "-o", "plugin.so")
        elif form == "archive":
            self.succeed("ar", "rcs", "libprogram.a", "program.o")
            self.graft(*linking, "libprogram.a", *libraries, "-o", "program")
        else:
            self.graft(*linking, *form.split(), "program.o", *libraries, "-o", "program")
        command = ["./host"] if form == "plug-in" else ["./program"]
        self.assertRegex(self.succeed(*command).stdout, r"[1-9]\d* passed, 0 failed")

    def test_the_acceptance_programs_pass(self) -> None:
        for turn, program in enumerate(PROGRAMS):
            for compiler in choices(COMPILERS, turn):
                self.environment["GRAFT_CC"] = compiler
                self.compile(program, "program.o")
                libraries = ["libbase.so"] if program.parent == FRAGILE else []
                if libraries:
                    self.graft("build", "-shared", FRAGILE / "Base.m", "-o", *libraries)
                for linker, form in itertools.product(choices(LINKERS, turn // 3),
                                                      choices(FORMS, turn)):
                    with self.subTest(program.name, compiler=compiler, linker=linker, form=form):
                        self.link_and_run(form, linker, libraries)

    def test_a_plugin_that_was_used_works_after_it_is_opened_again(self) -> None:
        self.write("plugin.m", """
            #import <Foundation/Foundation.h>
            @implementation NSString (Loud)
            + (void)load { puts("loaded"); }
            - (NSString *)loud { return self.uppercaseString; }
            @end
            int main(void) {
              @autoreleasepool { return puts([@"used" loud].UTF8String) < 0; }
            }
        """)
        self.graft("build", "-shared", "plugin.m", "-o", "plugin.so")
        self.assertEqual(self.succeed("./host", "twice").stdout, "loaded\nUSED\nUSED\n")

    def test_a_class_in_two_images_is_reported_with_both(self) -> None:
        self.compile(self.write("twin.m", TWIN), "twin.o")
        for linker in LINKERS:
            with self.subTest(linker):
                self.graft("build", f"-fuse-ld={linker}", "-shared", "twin.o", "-o", "libtwin.so")
                result = self.graft("run", f"-fuse-ld={linker}", "twin.o", "libtwin.so")
                self.assertRegex(result.stderr, "Twin is implemented in both .*/program .*/libtwin")

    def test_blocks_in_two_files_capture_private_types_of_one_name(self) -> None:
        for number in "12":
            self.write(f"{number}.mm", PRIVATE_CAPTURE.replace("NUMBER", number))
        self.write("main.cpp", """
            int number1(), number2();
            int main() { return number1() != 1 || number2() != 2; }
        """)
        self.graft("run", "main.cpp", "1.mm", "2.mm")
        self.graft("build", "-c", "main.cpp", "1.mm", "2.mm")
        for linker in LINKERS:
            with self.subTest(linker):
                self.graft("run", f"-fuse-ld={linker}", "main.o", "1.o", "2.o")
        self.graft("test", self.write("OneTests.m", ONE_TEST), "1.mm", "2.mm")
