"""graft build and graft flags."""

import shlex

from support import GRAFT, PROGRAM, ToolTest

CATEGORY = """
    #import <objc/NSObject.h>
    @implementation NSObject (Answer)
    + (int)answer { return 42; }
    @end
"""

CATEGORY_USER = """
    #import <objc/NSObject.h>
    #include <stdio.h>
    @interface NSObject (Answer)
    + (int)answer;
    @end
    int main(void) { printf("%d", [NSObject answer]); }
"""


class BuildTest(ToolTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("program.m", PROGRAM)
        self.write("category.m", CATEGORY)
        self.write("user.m", CATEGORY_USER)

    def test_every_linker_keeps_the_metadata(self) -> None:
        self.graft("build", "-c", "-O2", "-ffunction-sections", "-fdata-sections", "program.m")
        for linker in ("bfd", "gold", "lld"):
            for kind in ("-pie", "-no-pie"):
                with self.subTest(linker=linker, kind=kind):
                    self.graft("build", "program.o", f"-fuse-ld={linker}", kind,
                               "-Wl,--gc-sections,--as-needed", "-o", "program")
                    self.assert_prints("program", "ready\n")

    def test_foundation_is_loaded_though_no_symbol_names_it(self) -> None:
        self.write("bare.m", """
            #import <objc/NSObject.h>
            #import <objc/runtime.h>
            int main(void) { return ![NSObject respondsToSelector:@selector(valueForKey:)]; }
        """)
        self.graft("run", "-Wl,--as-needed", "bare.m")

    def test_shared_libraries_are_found_with_no_environment(self) -> None:
        (self.folder / "my libs").mkdir()
        self.graft("build", "-shared", "category.m", "-o", "my libs/libanswer.so")
        for naming in (["my libs/libanswer.so"], ["-L", "my libs", "-lanswer"]):
            with self.subTest(naming):
                self.graft("build", "user.m", *naming, "-o", "user")
                self.assert_prints("user", "42")

    def test_categories_in_an_archive_are_linked_and_unused_c_is_not(self) -> None:
        self.write("unused.c", "void absent(void);\nvoid unused(void) { absent(); }")
        self.graft("build", "-c", "category.m", "unused.c")
        self.succeed("ar", "rcs", "libanswer.a", "unused.o", "category.o")
        for naming in (["libanswer.a"], ["-L.", "-lanswer", "-lanswer"]):
            with self.subTest(naming):
                self.assertEqual(self.graft("run", "user.m", *naming).stdout, "42")

    def test_an_archive_may_be_linked_whole(self) -> None:
        self.graft("build", "-c", "program.m")
        self.succeed("ar", "rcs", "libprogram.a", "program.o")
        self.graft("run", "-Wl,--whole-archive", "libprogram.a", "-Wl,--no-whole-archive")

    def test_objects_for_a_gnu_runtime_are_refused(self) -> None:
        self.write("gnu.m", """
            __attribute__((objc_root_class)) @interface Root @end
            @implementation Root @end
        """)
        for runtime in ("gcc", "gnustep-1.9", "gnustep-2.0", "objfw"):
            with self.subTest(runtime):
                self.succeed("clang-22", "-c", f"-fobjc-runtime={runtime}", "gnu.m")
                self.assert_refused(["build", "user.m", "gnu.o"], "gnu.o: built for a GNU")
        self.succeed("ar", "rcs", "libgnu.a", "gnu.o")
        self.assert_refused(["build", "user.m", "-L.", "-lgnu"], r"libgnu.a\(gnu.o\): built for")

    def test_bitcode_is_refused(self) -> None:
        self.write("part.c", "int part;")
        self.succeed("clang-22", "-c", "-flto", "part.c")
        self.assert_refused(["build", "user.m", "part.o"], "part.o: built with -flto")

    def test_no_source_is_overwritten(self) -> None:
        self.assert_refused(["build", "user.m", "-o", "./user.m"], "both an input and the output")
        self.assert_refused(["build", "-o", "category.m", "user.m"], "will not overwrite")
        self.assert_refused(["build", "-c", "category.m", "user.m", "-o", "x.o"], "names one file")
        self.assertIn("main", (self.folder / "user.m").read_text())

    def test_flags_serve_plain_clang(self) -> None:
        flags = shlex.split(self.graft("flags").stdout)
        self.succeed("clang-22", *flags, "program.m", "-o", "whole")
        self.assert_prints("whole", "ready\n")

        self.write("part.c", "int part;")
        compiling = shlex.split(self.graft("flags", "--compile").stdout)
        linking = shlex.split(self.graft("flags", "--link").stdout)
        self.succeed("clang-22", *compiling, "-Werror", "-c", "program.m", "part.c")
        self.succeed("clang-22", "program.o", *linking, "-fuse-ld=lld", "-Wl,--gc-sections")
        self.assert_prints("a.out", "ready\n")

    def test_clangd_understands_sources_and_headers(self) -> None:
        self.write("Thing.h", """
            #import <Foundation/Foundation.h>
            @interface Thing : NSObject
            @property(weak) NSString *name;
            @end
        """)
        checking = ["clangd-22", "--tweaks=", "--check-lines=1"]
        self.assertNotEqual(self.attempt(*checking, "--check=Thing.h").returncode, 0)
        self.write(".clangd", self.succeed(GRAFT, "flags", "--clangd").stdout)
        self.succeed(*checking, "--check=Thing.h")
        self.succeed(*checking, "--check=program.m")
