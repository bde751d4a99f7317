#!/usr/bin/env python3
"""Checks that each part of the tree includes only the parts beneath it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Each may include itself and those before it.
RUNTIME_LAYERS = [
    "platform", "abi", "model", "dispatch", "object", "language", "loader", "debug", "api", "root",
]

# The private headers that each top-level folder may use. Public headers are open to all.
ALLOWED: dict[str, list[str]] = {
    "include": [],
    "foundation": ["foundation/"],
    "xctest": ["xctest/", "foundation/support/"],
    "cli": ["cli/", "runtime/abi/"],
}

PRIVATE = ("runtime/", "foundation/", "xctest/", "cli/", "tests/", "../")
ABOVE_THE_RUNTIME = ("Foundation/", "CoreFoundation/", "dispatch/", "XCTest/")
INCLUDE = re.compile(r'\s*#\s*(?:include|import)\s*["<]([^">]+)')


def may_include(file: Path, header: str) -> bool:
    if file.parts[0] != "runtime":
        return not header.startswith(PRIVATE) or header.startswith(tuple(ALLOWED[file.parts[0]]))
    beneath = RUNTIME_LAYERS[: RUNTIME_LAYERS.index(file.parts[1]) + 1]
    if header.startswith(tuple(f"runtime/{layer}/" for layer in beneath)):
        return True
    return not header.startswith(PRIVATE + ABOVE_THE_RUNTIME)


def violations(file: Path) -> Iterator[str]:
    if file.parts[0] == "runtime" and file.parts[1] not in RUNTIME_LAYERS:
        yield f"{file}: is in none of the runtime's layers"
        return
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), start=1):
        if (include := INCLUDE.match(line)) and not may_include(file, include[1]):
            yield f"{file}:{number}: this layer may not include {include[1]}"


def main() -> int:
    found = [
        violation
        for folder in ["runtime", *ALLOWED]
        for file in sorted(Path(folder).rglob("*"))
        if file.suffix in (".h", ".cpp", ".m", ".mm", ".S")
        for violation in violations(file)
    ]
    for violation in found:
        print(violation, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
