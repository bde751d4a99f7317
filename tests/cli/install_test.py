"""Each way of using an installation, after it has been moved."""

import re
import shlex
from pathlib import Path

from support import BUILD, CHECKOUT, ONE_TEST, PROGRAM, ToolTest


class InstallTest(ToolTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("program.m", PROGRAM)

    def install(self) -> Path:
        self.succeed("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        return (self.folder / "first").rename(self.folder / "moved here")

    def check_tool(self, prefix: Path) -> None:
        self.succeed(prefix / "bin/graft", "build", "program.m", "-o", "program")
        self.assert_prints("program", "ready\n")
        loaded = self.succeed("ldd", "program").stdout
        self.assertIn(f"{prefix}/lib/libgraft-objc.so.0", loaded)
        self.assertNotIn(str(CHECKOUT), loaded + self.succeed(prefix / "bin/graft", "flags").stdout)

    def test_tool(self) -> None:
        prefix = self.install()
        self.check_tool(prefix)
        (self.folder / "link").symlink_to(prefix / "bin/graft")
        self.write("OneTests.m", ONE_TEST)
        self.succeed(self.folder / "link", "test", "OneTests.m")
        result = self.succeed(self.folder / "link", "debug", "program", "--batch", "--ex=help po")
        self.assertIn("Usage: po", result.stdout)

    def test_what_is_loaded_on_first_use_is_installed(self) -> None:
        self.write("json.m", r"""
            @import Foundation;
            int main(void) {
              NSData *data = [@"[\"é\"]" dataUsingEncoding:NSUTF8StringEncoding];
              NSArray *array = [NSJSONSerialization JSONObjectWithData:data options:0 error:NULL];
              puts([array[0] uppercaseString].UTF8String);
            }
        """)
        self.assertEqual(self.succeed(self.install() / "bin/graft", "run", "json.m").stdout, "É\n")

    def test_pkg_config(self) -> None:
        self.environment["PKG_CONFIG_PATH"] = str(self.install() / "lib/pkgconfig")
        flags = shlex.split(self.succeed("pkg-config", "--cflags", "--libs", "graft").stdout)
        self.succeed("clang-22", "program.m", *flags, "-o", "program")
        self.assert_prints("program", "ready\n")

    def test_a_plain_l_is_enough_for_every_linker(self) -> None:
        prefix = self.install()
        self.succeed(prefix / "bin/graft", "build", "-c", "program.m")
        for linker in ("bfd", "gold", "lld"):
            with self.subTest(linker):
                self.succeed("clang-22", "program.o", f"-fuse-ld={linker}", f"-L{prefix}/lib",
                             f"-Wl,--gc-sections,-rpath,{prefix}/lib", "-lgraft-foundation",
                             "-lgraft-objc", "-lm")
                self.assert_prints("a.out", "ready\n")

    def test_find_package(self) -> None:
        self.check_cmake_project("find_package(Graft 0.1 REQUIRED)",
                                 f"-DCMAKE_PREFIX_PATH={self.install()}")

    def test_debian_package(self) -> None:
        self.succeed("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        [package] = self.folder.glob("graft_*.deb")
        self.assertRegex(self.succeed("dpkg-deb", "--field", package, "Depends").stdout,
                         r"clang.*libelf1")
        self.succeed("dpkg-deb", "--extract", package, "root")
        # The package must need no newer C++ library than Debian 12's.
        binaries = [*self.folder.glob("root/usr/lib/*.so.0"), self.folder / "root/usr/bin/graft"]
        needed = self.succeed("objdump", "--private-headers", *binaries).stdout
        self.assertLessEqual(max(map(int, re.findall(r"GLIBCXX_3\.4\.(\d+)", needed))), 30)
        self.check_tool(self.folder / "root/usr")

        # No file can be one of GCC's or GNUstep's, since every path has Graft's name in it.
        files = [file.relative_to(self.folder) for file in (self.folder / "root").rglob("*")
                 if not file.is_dir()]
        self.assertIn(Path("root/usr/share/doc/graft/copyright"), files)
        self.assertEqual([file for file in files if "graft" not in str(file).lower()], [])
