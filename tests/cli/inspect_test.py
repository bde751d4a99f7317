"""`graft inspect`."""

import json
import random
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from support import BUILD, GRAFT, ToolTest

SOURCE = Path(__file__).parent / "programs" / "inspected.m"

# What the inspected code needs from the runtime, so that it links for either processor.
RUNTIME = """
    __attribute__((objc_root_class)) @interface NSObject { Class isa; }
    @end
    @implementation NSObject
    @end
    long _objc_empty_cache;
"""

# It sees none of Shell's ivars.
SUBCLASS = """
    #import <objc/NSObject.h>
    @interface Shell : NSObject
    @end
    @interface Snail : Shell
    @end
    @implementation Snail { int _pace; }
    @end
"""


def compile_for(processor: str, source: str, output: Path, *options: str) -> Path:
    subprocess.run(
        ["clang-22", f"--target={processor}-linux-gnu", "-fobjc-runtime=macosx-10.15", "-fobjc-arc",
         "-fblocks", "-fsigned-char", "-w", f"-I{BUILD}/include/graft", "-c", "-xobjective-c", "-",
         "-o", output, *options], input=source.encode(), check=True)
    return output


def named(items: list[dict[str, Any]], name: str, key: str = "name") -> dict[str, Any]:
    [item] = [item for item in items if item[key] == name]
    return item


class InspectTest(ToolTest):
    library: Path

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (folder / "snail.m").write_text(SUBCLASS)
        cls.library = folder / "libpets.so"
        subprocess.run([GRAFT, "build", "-w", "-shared", SOURCE, folder / "snail.m", "-o",
                        cls.library], check=True)

    def inspect(self, file: str | Path) -> Any:
        return json.loads(self.graft("inspect", file, "--json").stdout)

    def test_shows_a_class_as_declarations(self) -> None:
        text = self.graft("inspect", self.library, "Cat").stdout
        lines = [" ".join(line.split()) for line in text.splitlines()]
        for expected in [
            "@interface Cat : Animal <Pet> { // instance size 64, ARC",
            "id _unowned; // offset 8, 8 bytes, unretained",
            "int _grid[2][3]; // offset 16, 24 bytes",
            "unsigned int _bits : 3; // offset 40, 4 bytes",
            "NSString *_name; // offset 48, 8 bytes, strong",
            "id<Pet> _friend; // offset 56, 8 bytes, weak",
            "@property(nonatomic, copy) NSString *name; // ivar _name",
            "@property(weak) id<Pet> friend; // ivar _friend",
            "@property(nonatomic, readonly, getter=isAsleep) BOOL asleep; // ivar _asleep",
            "@property(class, readonly) long count; // dynamic",
            "+ (void)load;",
            "- (struct Point)moveBy:(const struct Point *)arg1 label:(const char *)arg2;",
            "- (void)speak; // hidden by Cat(Loud)",
            "@interface Cat (Quiet)",
            "- (void)speak; // hidden by Cat(Loud), hides Cat",
            "- (void)speak; // hides Cat(Quiet), overrides Animal",
            "@protocol Pet <NSObject>",
            "- (void)greet:(NSObject<Pet> *)arg1 then:(void (^)(int))arg2;",
            "@optional",
        ]:
            self.assertIn(expected, lines)
        self.assertNotIn("Shell", text)

    def test_json_has_layouts_and_precedence(self) -> None:
        contents = self.inspect(self.library)
        snail = named(contents["classes"], "Snail")
        self.assertEqual((snail["superclass"], snail["ivars"][0]["offset"], snail["instance_size"]),
                         ("Shell", 24, 28))
        cat = named(contents["classes"], "Cat")
        self.assertEqual(named(cat["methods"], "speak", "selector")["hidden_by"], "Cat(Loud)")
        self.assertIsNone(named(cat["methods"], "load", "selector")["hidden_by"])
        self.assertEqual(named(cat["properties"], "name")["attributes"], ["nonatomic", "copy"])
        self.assertEqual(named(contents["categories"], "Größe")["class"], "NSObject")

    def test_graph_has_both_pointers_of_classes_and_metaclasses(self) -> None:
        graph = self.graft("inspect", self.library, "Cat", "--dot").stdout
        for edge in ['"Cat" -> "Animal" [style=solid', '"Cat" -> "Cat metaclass" [style=dashed',
                     '"Cat metaclass" -> "Animal metaclass" [style=solid',
                     '"Cat metaclass" -> "NSObject metaclass" [style=dashed',
                     '"NSObject metaclass" -> "NSObject metaclass" [style=dashed',
                     '"NSObject metaclass" -> "NSObject" [']:
            self.assertIn(edge, graph)
        self.assertNotIn("Snail", graph)

    def test_names_stay_text(self) -> None:
        data = self.library.read_bytes().replace(b"Animal\0", b'"]\\&\x1b\xff\0')
        (self.folder / "odd.so").write_bytes(data)
        named(self.inspect("odd.so")["classes"], r'"]\&\x1b\xff')
        self.assertIn(r'"Cat" -> "\"]\\&amp;\\x1b\\xff" [',
                      self.graft("inspect", "odd.so", "--dot").stdout)
        self.assertNotIn("\x1b", self.graft("inspect", "odd.so").stdout)

    def test_every_kind_of_file_reads_alike(self) -> None:
        expected = self.inspect(self.library)
        expected["classes"].remove(named(expected["classes"], "Snail"))
        for processor in "x86_64", "aarch64":
            stub = compile_for(processor, RUNTIME, self.folder / "stub.o", "-fPIC")
            self.succeed("ld.lld", "-shared", stub, "-o", "stub.so")
            code = compile_for(processor, SOURCE.read_text(), self.folder / "code.o", "-fPIC",
                               "-ffreestanding")
            self.succeed("ar", "rc", f"{processor}.a", code)
            files: list[str | Path] = [code, f"{processor}.a"]
            gnu = f"{processor}-linux-gnu-ld"
            for linker in f"{gnu}.bfd", f"{gnu}.gold", "ld.lld":
                for kind in "-pie", "-no-pie", "-shared":
                    files.append(f"{linker}{kind}")
                    self.succeed(linker, kind, "-s", "-e0", "--unresolved-symbols=ignore-all", code,
                                 "stub.so", "-o", files[-1])
            self.succeed("ld.lld", "-shared", "--pack-dyn-relocs=relr", code, "-o", "packed.so")
            for file in [*files, "packed.so"]:
                with self.subTest(processor=processor, file=file):
                    self.assertEqual(self.inspect(file), expected)

    def test_refuses_what_it_cannot_read(self) -> None:
        data = self.library.read_bytes()
        self.succeed("ar", "rc", "whole.a", self.library)
        archive = (self.folder / "whole.a").read_bytes()
        for contents, message in [
            (b"", "not an ELF file"), (b"#!/bin/sh\n", "not an ELF file"),
            (data[:4], "truncated"), (data[:63], "truncated"), (data[:5000], "truncated"),
            (data[:-1], "truncated"), (archive[:30], "truncated"), (archive[:-100], "truncated"),
            (data[:18] + b"\3" + data[19:], "not built for x86-64 or AArch64"),
            (data.replace(b"Animal\0", b"Cat\0\0\0\0"), "inherits from itself"),
        ]:
            (self.folder / "bad").write_bytes(contents)
            self.assert_refused(["inspect", "bad"], f"bad.*: .*{message}")
        self.assert_refused(["inspect", "."], "not an ELF file")
        self.assert_refused(["inspect", "absent"], "No such file")
        self.assert_refused(["inspect", str(self.library), "Dog"], "has no class named Dog")
        self.assert_refused(["inspect", "bad", "--json", "--dot"], "excludes")

    def test_survives_corruption(self) -> None:
        data = self.library.read_bytes()
        # Most of the file is padding.
        places = [place for place, byte in enumerate(data) if byte]
        chance = random.Random(1)
        statuses = set()
        for _ in range(60):
            damaged = bytearray(data)
            for place in chance.sample(places, chance.choice([3, 30])):
                damaged[place] = chance.randrange(256)
            (self.folder / "damaged").write_bytes(damaged)
            result = self.attempt(GRAFT, "inspect", "damaged", "--json")
            statuses.add(result.returncode)
            if result.returncode == 0:
                json.loads(result.stdout)
            else:
                self.assertRegex(result.stderr, r"\Agraft: damaged: .*\n\Z")
        self.assertEqual(statuses, {0, 1})
