"""Commands that show Objective-C objects and classes in gdb.

The runtime has no debugging information for its types, so it describes them itself: each command
calls graft_describeForDebugger() in the stopped program.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import gdb

NAME = r"[^\W\d]\w*"
LAST_KEY = re.compile(rf"(.+?)\s*(?:\.|->)\s*({NAME})")
MESSAGE = re.compile(rf"\[\s*(.+?)\s+({NAME})\s*\]")
DESCRIBE = "((char *(*)(char *, unsigned long, char *))graft_describeForDebugger)"


@contextmanager
def setting(name: str, value: str) -> Iterator[None]:
    before = gdb.parameter(name)
    if isinstance(before, bool):
        before = "on" if before else "off"
    gdb.execute(f"set {name} {value}", to_string=True)
    try:
        yield
    finally:
        gdb.execute(f"set {name} {before}", to_string=True)


def ask_runtime(aspect: str, address: int, key_path: str = "") -> str:
    """Raises the runtime's complaint, if it has one."""
    answer = gdb.parse_and_eval(f'{DESCRIBE}("{aspect}", {address:#x}UL, "{key_path}")')
    text = answer.string("utf-8", "replace")
    if text.startswith("-"):
        raise gdb.GdbError(text[1:])
    return text[1:]


def address_in(value: gdb.Value) -> int | None:
    """The value as an address that the runtime can safely read, if it can be one."""
    if value.type.strip_typedefs().code not in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_INT):
        return None
    address = int(value) % 2**64
    is_tagged = address >= 2**63
    if is_tagged and value.type.sizeof < 8:
        return None
    try:
        if address and not is_tagged:
            gdb.selected_inferior().read_memory(address, 8)
    except gdb.MemoryError:
        return None
    return address


def is_object(address: int | None) -> bool:
    return address is not None and ask_runtime("is object", address) == "yes"


def evaluate(expression: str) -> tuple[gdb.Value, str]:
    """Splits an expression into what gdb can evaluate and a key path from there.

    gdb cannot call a getter, and the debugging information does not have the ivars' offsets.
    """
    if member := LAST_KEY.fullmatch(expression) or MESSAGE.fullmatch(expression):
        owner, path = evaluate(member[1])
        if path or is_object(address_in(owner)):
            return owner, f"{path}.{member[2]}".lstrip(".")
    elif re.fullmatch(NAME, expression):
        return evaluate_name(expression)
    elif expression.startswith(("[", "@")):
        raise gdb.GdbError("Literals and messages with arguments are not supported.")
    return gdb.parse_and_eval(expression), ""


def evaluate_name(name: str) -> tuple[gdb.Value, str]:
    """A variable, a class, or else a key of self."""
    try:
        return gdb.parse_and_eval(name), ""
    except gdb.error as unknown_name:
        if address := int(ask_runtime("find class", 0, name)):
            return gdb.parse_and_eval(f"(void *){address}"), ""
        try:
            return gdb.parse_and_eval("self"), name
        except gdb.error:
            raise unknown_name from None


def describe(aspect: str, expression: str) -> str:
    value, key_path = evaluate(expression)
    address = address_in(value)
    is_number = value.type.strip_typedefs().code == gdb.TYPE_CODE_INT
    if address is not None and (key_path or is_object(address)) and (address or not is_number):
        return ask_runtime(aspect, address, key_path)
    # As in lldb, po prints anything else as print would.
    if aspect == "value":
        return str(value)
    raise gdb.GdbError(f"{expression} is not an object")


class DescribingCommand(gdb.Command):
    def __init__(self, name: str, aspect: str, help_text: str) -> None:
        self.__doc__ = help_text
        self.aspect = aspect
        super().__init__(name, gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)

    def invoke(self, argument: str, from_tty: bool) -> None:
        if not argument.strip():
            raise gdb.GdbError(self.__doc__)
        if not gdb.selected_inferior().pid:
            raise gdb.GdbError("The program is not running.")
        try:
            # gdb's Objective-C evaluator expects another runtime, and can crash.
            with setting("language", "c"), setting("unwindonsignal", "on"):
                answer = describe(self.aspect, argument.strip())
        except gdb.error as error:
            raise gdb.GdbError(str(error)) from None
        print(answer.rstrip("\n"))


class ObjcCommands(gdb.Command):
    """Look inside Objective-C objects and classes."""

    def __init__(self) -> None:
        super().__init__("objc", gdb.COMMAND_DATA, gdb.COMPLETE_NONE, True)


ObjcCommands()
DescribingCommand("po", "value", "Print an object's description.\nUsage: po EXPRESSION")
DescribingCommand(
    "objc object", "object",
    "Show an object's isa, count, references and observers.\nUsage: objc object EXPRESSION")
DescribingCommand(
    "objc class", "class",
    "Show a class's two parts and its cache.\nUsage: objc class NAME | EXPRESSION")
