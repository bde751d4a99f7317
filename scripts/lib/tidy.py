#!/usr/bin/env python3
"""Runs clang-tidy over each source once. Usage: tidy.py BUILD_FOLDER FILES

A source that the build compiles in several ways is checked in one of them, and a source that is
part of a unity file is checked through that file. For one that the build does not compile,
clang-tidy borrows the flags of a neighbour. A source in another processor's folder is checked for
that processor, if its headers are installed.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SOURCE_SUFFIXES = (".c", ".cpp", ".m", ".mm")
OTHER_PROCESSORS = {"x86_64", "aarch64"} - {os.uname().machine}


def parts_of(unit: Path) -> set[Path]:
    if unit.parent.name != "Unity":
        return {unit}
    return {Path(part).resolve() for part in re.findall(r'"(.*)"', unit.read_text("utf-8"))}


def units_covering(sources: set[Path], compiled: list[Path]) -> list[Path]:
    """The fewest of the compiled units, and then the sources that none of them holds."""
    units = []
    unchecked = set(sources)
    for unit in sorted(compiled, key=lambda unit: -len(parts_of(unit))):
        if parts_of(unit) & unchecked:
            units.append(unit)
            unchecked -= parts_of(unit)
    return units + sorted(unchecked)


def passes(unit: Path, database: str) -> bool:
    command = ["clang-tidy-22", "--quiet", "--config-file=.clang-tidy", "-p", database, str(unit)]
    if unit.parent.name in OTHER_PROCESSORS:
        target = f"{unit.parent.name}-linux-gnu"
        if not all(Path(path).exists() for path in (f"/usr/{target}/include/c++",
                                                    f"/usr/include/{target}/ffi.h")):
            print(f"lint: skipping {unit}: no headers for {target}", file=sys.stderr)
            return True
        # The neighbour whose flags are borrowed may not use the public headers.
        command += [f"--extra-arg=--target={target}", f"--extra-arg=-I{Path('include').resolve()}"]
    # An example's tests import <Library/Header.h> from the folder beside theirs.
    command.append(f"--extra-arg=-idirafter{unit.parent.parent}")
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode != 0:
        print(result.stdout or result.stderr, file=sys.stderr, flush=True)
    return result.returncode == 0


def main(build: str, *files: str) -> int:
    entries = json.loads(Path(build, "compile_commands.json").read_text("utf-8"))
    entry_for = {Path(entry["file"]).resolve(): entry for entry in entries}
    sources = {Path(file).resolve() for file in files if file.endswith(SOURCE_SUFFIXES)}
    units = units_covering(sources, list(entry_for))
    with tempfile.TemporaryDirectory() as database:
        Path(database, "compile_commands.json").write_text(json.dumps(list(entry_for.values())))
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            results = list(pool.map(lambda unit: passes(unit, database), units))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
