"""scripts/setup, against stand-ins for Debian's tools, and the layering check."""

import sys

from support import CHECKOUT, ToolTest


class SetupTest(ToolTest):
    def set_up_with(self, statuses: str, *groups: str) -> tuple[str, str]:
        """Returns what the script said, and what it asked of apt-get."""
        log = self.write("apt.log", "")
        self.write("statuses", statuses)
        for name, body in [("dpkg-query", "cat statuses"), ("apt-get", 'echo "$@" >>apt.log'),
                           ("dpkg", '[ $# = 1 ] && echo amd64 || echo "$@" >>apt.log'),
                           ("sudo", 'exec "$@"')]:
            self.write(f"bin/{name}", f"#!/bin/sh\n{body}\n").chmod(0o755)
        self.environment["PATH"] = f"{self.folder}/bin:/usr/bin:/bin"
        return self.succeed(CHECKOUT / "scripts/setup", *groups).stderr, log.read_text()

    def test_installs_only_what_is_missing_and_says_so(self) -> None:
        said, asked = self.set_up_with("installed clang-22:amd64\nconfig-files ninja-build:amd64\n")
        packages = said.removeprefix("setup: installing ").split()
        self.assertIn("ninja-build", packages)
        self.assertNotIn("clang-22", packages)
        self.assertNotIn("libgtest-dev", packages)
        self.assertTrue(asked.endswith(" ".join(packages) + "\n"), asked)

        everything = "".join(f"installed {name}:amd64\n" for name in ["clang-22", *packages])
        self.assertEqual(self.set_up_with(everything), ("", ""))
        self.assertIn("libgtest-dev", self.set_up_with(everything, "test")[1])

    def test_tells_architectures_apart_and_adds_arm64_only_when_asked(self) -> None:
        statuses = "installed libffi-dev:arm64\ninstalled libmimalloc-dev:amd64\n"
        self.assertNotIn("arm64", self.set_up_with(statuses)[1])
        asked = self.set_up_with(statuses, "aarch64")[1]
        self.assertTrue(asked.startswith("--add-architecture arm64\nupdate"), asked)
        self.assertEqual([name for name in asked.split() if "ffi" in name or "mimalloc" in name],
                         ["libffi-dev", "libmimalloc-dev:arm64"])


class LayersTest(ToolTest):
    def test_reports_each_include_that_reaches_upward(self) -> None:
        self.write("runtime/model/good.h", '#include "runtime/abi/a.h"\n#include <objc/objc.h>')
        self.write("runtime/abi/bad.h", '#include <vector>\n#include "runtime/model/good.h"')
        self.write("runtime/root/bad.mm", "#import <Foundation/NSString.h>")
        self.write("foundation/strings/bad.cpp", '#include "runtime/abi/a.h"')
        result = self.attempt(sys.executable, CHECKOUT / "scripts/lib/check_layers.py")
        self.assertEqual(result.returncode, 1)
        self.assertEqual([line.split(": ")[0] for line in result.stderr.splitlines()],
                         ["runtime/abi/bad.h:2", "runtime/root/bad.mm:1",
                          "foundation/strings/bad.cpp:1"])
