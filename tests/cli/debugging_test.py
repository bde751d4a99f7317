"""Tracing, zombies, the search for retain cycles, and gdb."""

import re
import signal
import subprocess
import tempfile
from pathlib import Path

from support import GRAFT, Result, ToolTest

SOURCE = Path(__file__).parent / "programs" / "observed.m"
LEAK_STATUS = 23

LEAKING_TESTS = """
    #import <XCTest/XCTest.h>
    @interface Ring : NSObject
    @property(retain) id next;
    @end
    @implementation Ring
    @end
    @interface RingTests : XCTestCase
    @end
    @implementation RingTests
    - (void)testOpen {
      [[self expectationWithDescription:@"done"] fulfill];
      [self waitForExpectationsWithTimeout:1 handler:nil];
    }
    - (void)testClosed { Ring *ring = [[Ring new] autorelease]; ring.next = ring; }
    @end
"""


def steady(text: str) -> str:
    """Without what differs from run to run."""
    return re.sub(r"0x[0-9a-f]{4,}", "ADDRESS", re.sub(r"objc\[\d+\]: ", "", text))


class DebuggingTest(ToolTest):
    code: Path
    program: Path

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.code, cls.program = folder / "observed.o", folder / "observed"
        subprocess.run([GRAFT, "build", "-g", "-w", "-c", SOURCE, "-o", cls.code], check=True)
        subprocess.run([GRAFT, "build", cls.code, "-o", cls.program], check=True)

    def play(self, *scene: str, **switches: str) -> Result:
        settings = [f"{name}={value}" for name, value in switches.items()]
        return self.attempt("env", *settings, self.program, *scene)

    def assert_in_order(self, text: str, *parts: str) -> None:
        rest = steady(text)
        for part in parts:
            self.assertIn(part, rest)
            rest = rest.partition(part)[2]

    def assert_cycles(self, scene: str, *paths: str) -> None:
        result = self.play(scene, OBJC_DEBUG_RETAIN_CYCLES="YES")
        heading, *lines = steady(result.stderr).splitlines()
        self.assertRegex(heading, r"^\d+ retain cycles? at exit:$")
        self.assertCountEqual([line.strip() for line in lines], paths)
        self.assertEqual(result.returncode, LEAK_STATUS)

    def test_trace_follows_sending_resolving_and_forwarding(self) -> None:
        result = self.graft("run", "--trace=Own*", "--trace=Typo", self.code, "--", "messages")
        self.assert_in_order(
            result.stderr,
            "SEND: +[Owner alloc], found in NSObject\n",
            "SEND: -[Owner init] to ADDRESS, found in Owner\n",
            "SEND: -[Owner init] to ADDRESS (super), found in NSObject\n",
            "SEND: -[Owner work] to ADDRESS, found in Owner(Overtime)\n",
            "SEND: -[Owner help] to ADDRESS, no method\n",
            "RESOLVE: -[Owner help]: no method was added\n",
            "FORWARD: -[Owner help]: resending to <Helper: ADDRESS>\n",
            "SEND: -[Owner work]", "SEND: -[Owner help]", "FORWARD: -[Owner help]",
            "RESOLVE: -[Owner resolved]: a method was added\n",
            "FORWARD: -[Owner invoked]: forwarding as <NSInvocation: ADDRESS>\n",
            "FORWARD: -[Owner unknown]: not recognized\n",
            "SEND: -[Owner dealloc]",
            "no class named Typo was used")
        self.assertNotIn("[Helper", result.stderr)
        quiet = self.play("messages")
        self.assertEqual((quiet.stdout, quiet.stderr), ("resolver calls: 1\n", ""))
        self.assertEqual(result.stdout, quiet.stdout)

    def test_trace_without_a_class_logs_all(self) -> None:
        result = self.graft("run", "--trace", self.code, "--", "messages")
        self.assert_in_order(result.stderr, "SEND: -[Scenes messages]", "SEND: -[Helper help]")

    def test_switches_print_as_on_macos(self) -> None:
        result = self.play("messages", OBJC_PRINT_REPLACED_METHODS="YES",
                           OBJC_PRINT_INITIALIZE_METHODS="YES", OBJC_HELP="YES")
        self.assert_in_order(
            result.stderr, "NSZombieEnabled: ", "OBJC_DEBUG_RETAIN_CYCLES: ",
            "OBJC_TRACE_MESSAGES: ",
            "REPLACED: -[Owner work]  by category Overtime  "
            f"(IMP was ADDRESS ({self.program}), now ADDRESS ({self.program}))\n",
            "INITIALIZE: thread ADDRESS: calling +[Owner initialize]\n",
            "INITIALIZE: thread ADDRESS: finished +[Owner initialize]\n")

    def test_zombies_catch_every_use(self) -> None:
        for use, message in [("send", "Owner work"), ("retain", "Owner retain"),
                             ("release", "Owner release"), ("proxy", "Stand work")]:
            result = self.play("zombie:", use, NSZombieEnabled="YES")
            self.assertEqual((steady(result.stderr), result.returncode),
                             (f"*** -[{message}]: message sent to deallocated instance ADDRESS\n",
                              -signal.SIGABRT))

    def test_leaks_through_ivars(self) -> None:
        result = self.attempt(GRAFT, "run", "--leaks", self.code, "--", "ivars")
        self.assertEqual(steady(result.stderr),
                         "1 retain cycle at exit:\n  Owner._helper → Helper._delegate → Owner\n")
        self.assertEqual(result.returncode, LEAK_STATUS)
        self.assertEqual(self.play("ivars", OBJC_DEBUG_RETAIN_CYCLES="1", STATUS="5").returncode, 5)
        self.assertEqual(self.play("ivars").returncode, 0)

    def test_leaks_through_blocks(self) -> None:
        self.assert_cycles(
            "blocks",
            "Owner._callback → block(__16-[Scenes blocks]_block_invoke).capture[1] → Owner")
        report = self.play("boxes", OBJC_DEBUG_RETAIN_CYCLES="YES").stderr
        self.assertRegex(report, r"  Owner._callback → block\S+ \S+ → __block variable → Owner")
        self.assertRegex(report, r"  __block variable → block\S+ \S+ → __block variable\n")

    def test_leaks_through_collections(self) -> None:
        self.assert_cycles("collections", *[
            f"Owner._contents → {links} → Owner" for links in [
                "NSMapTable[value]", "NSHashTable[member]", "NSPointerArray[0]",
                'NSCache[@"cached"]', '__NSArrayI[1] → __NSSingleEntryDictionaryI[@"boss"]',
                "__NSSetM[member] → __NSOrderedSetI[0]"]])

    def test_leaks_through_associations(self) -> None:
        self.assert_cycles("associations",
                           "Owner.associated(@selector(help)) → Stand._target → Owner",
                           "Owner._helper → Helper.associated(0x1) → Owner")

    def test_leaks_through_timers(self) -> None:
        report = self.play("timers", OBJC_DEBUG_RETAIN_CYCLES="YES").stderr
        self.assertRegex(report, r"Owner._contents → NSTimer.block → .* → Owner\n")

    def test_long_and_repeated_cycles_are_counted(self) -> None:
        self.assert_cycles("repeats", "Owner._helper → Helper._delegate → Owner  (3 like this)",
                           "Helper._delegate (100000 times) → Helper")

    def test_nothing_is_reported_without_a_mistake(self) -> None:
        result = self.play("innocent", OBJC_DEBUG_RETAIN_CYCLES="YES", NSZombieEnabled="YES")
        self.assertEqual((result.stderr, result.returncode), ("", 0))

    def test_leaks_in_tests_and_without_arc(self) -> None:
        self.write("RingTests.m", LEAKING_TESTS)
        command = ["test", "RingTests.m", "-fno-objc-arc", "--leaks"]
        result = self.attempt(GRAFT, *command)
        self.assertIn("1 retain cycle at exit:\n  Ring._next → Ring\n", result.stderr)
        self.assertEqual(result.returncode, LEAK_STATUS)
        self.assertNotIn("cycle", self.graft(*command, "--filter", "RingTests/testOpen").stderr)

    def test_gdb_shows_objects_and_classes(self) -> None:
        line = SOURCE.read_text().splitlines().index('  NSLog(@"%@ %d", text, count);') + 1
        commands = [
            "po text", f"break observed.m:{line}", "run", "po text", "po count", "po _owner",
            "po self->_owner.level", "po _owner.contents", "po _owner.absent", "po absent()",
            "objc object 16", "objc object _owner", "objc class Owner", "objc class Stand",
            "objc class text", "po [[_owner helper] class]", "po [Helper new]",
            "po [text isEqual:text]", "po [NSArray array].count"]
        result = self.graft("debug", self.program, "--batch",
                            *[f"--ex={command}" for command in commands], "--", "debugging")
        self.assert_in_order(
            result.stdout, "\ntext\n42\nan owner, 100% größer\n7\nnil\n",
            "<NSKVONotifying_Owner: ADDRESS>\n  isa: ADDRESS\n",
            "flags: has associations, weakly referenced, has destructor\n", "retain count: 1\n",
            "._helper → Helper ADDRESS\n", "@selector(help) = <Helper: ADDRESS> (retain)\n",
            "weak references: 1\n", "observers: ", "Key path: level",
            "class Owner (ADDRESS) : NSObject\n  read-only part", "ivar _helper at 16",
            "writable part", "method -work from Owner(Overtime)\n",
            "method -work from Owner (hidden)\n", "property level: Ti,N,V_level\n",
            "cache: ", "] -work from Owner(Overtime)\n", "metaclass Owner",
            "class Stand", "writable part: none", "String (ADDRESS)",
            "\nHelper\n<Helper: ADDRESS>\n0\n")
        self.assert_in_order(result.stderr, "The program is not running.",
                             "no value for the key path _owner.absent", "absent",
                             "16 is not an object", "messages with arguments")

    def test_debug_compiles_its_inputs(self) -> None:
        result = self.graft("debug", self.code, "--batch", "--ex", "help po", "--ex", "show args",
                            "--", "ivars")
        self.assert_in_order(result.stdout, "Usage: po EXPRESSION", '"ivars"')
