"""Watches a C or C++ program in gdb."""

import contextlib
import functools
import os
import sys

import gdb

sys.path.insert(0, os.environ["SHARKYUT_FOLDER"])
from watch_common import LINES, ON_BOARDS, is_wanted, record, runs
from watch_native import FILE, Unreadable, Watcher, is_readable, name_of

KINDS = {
    **dict.fromkeys((gdb.TYPE_CODE_INT, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_ENUM, gdb.TYPE_CODE_CHAR), "number"),
    **dict.fromkeys((gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF), "reference"),
    gdb.TYPE_CODE_ARRAY: "array",
    gdb.TYPE_CODE_PTR: "pointer",
    gdb.TYPE_CODE_STRUCT: "struct",
}


class Type:
    def __init__(self, declared):
        self.type = declared.strip_typedefs()
        self.kind = KINDS.get(self.type.code, "other")
        self.name = str(self.type.unqualified())
        self.size = self.type.sizeof or 0

    def target(self):
        return Type(self.type.target())

    def argument(self):
        return Type(self.type.template_argument(0))

    def fields(self):
        stored = [field for field in self.type.fields() if getattr(field, "bitpos", None) is not None]
        return [(None if field.is_base_class else field.name, field.bitpos // 8, Type(field.type)) for field in stored]


def read_memory(address, size):
    try:
        return bytes(gdb.selected_inferior().read_memory(address, size))
    except (gdb.error, OverflowError):
        raise Unreadable


watcher = Watcher(read_memory)


@functools.lru_cache(maxsize=None)
def variables(address, line):
    """The variables that can be seen from here, and are wanted."""
    found = {}
    block = gdb.block_for_pc(address)
    while block:
        for symbol in block:
            is_ours = symbol.symtab and symbol.symtab.filename.endswith(FILE)
            is_set = symbol.is_argument or (symbol.is_variable and symbol.line < line)
            name = name_of(symbol.name, block.is_global or block.is_static, symbol.line)
            if is_ours and is_set and is_wanted(name) and name not in found and is_readable(Type(symbol.type)):
                kind = Type(symbol.type)  # the address of a reference is that of what it refers to
                found[name] = symbol, watcher.reader(kind.target() if kind.kind == "reference" else kind)
        block = block.superblock
    return found


def addresses(frame, line):
    for name, (symbol, read) in variables(frame.pc(), line).items():
        try:
            yield name, int(symbol.value(frame).address), read
        except (gdb.error, TypeError):  # it is not in memory
            continue


class Stop(gdb.Breakpoint):
    def __init__(self, line):
        super().__init__(f"{FILE}:{line}", internal=True)
        self.line = line

    def stop(self):
        try:
            frame = gdb.selected_frame()
            stack = int(frame.read_register("sp")) if ON_BOARDS else 0
            watcher.look(stack, self.line, addresses(frame, self.line))
        except Exception:
            record("failed")
            watcher.changes.stops_left = 0
        return watcher.changes.is_over() or watcher.changes.has_had_enough_of(self.line)


def has_code(line):
    try:
        return any(place.line == line for place in gdb.decode_line(f"{FILE}:{line}")[1])
    except gdb.error:
        return False


def watch(stops):
    """Makes one run. A program that is watched for its boards is let finish, as its answer is compared."""
    for stop in stops:
        stop.enabled = True
    gdb.execute("run")
    while gdb.selected_inferior().pid and (ON_BOARDS or not watcher.changes.is_over()):
        for stop in stops:
            stop.enabled = not watcher.changes.is_over() and not watcher.changes.has_had_enough_of(stop.line)
        gdb.execute("continue")
    if gdb.selected_inferior().pid:
        gdb.execute("kill")


# Reading the system libraries' own symbols would be most of what a short run costs.
for setting in "auto-solib-add off", "debug-file-directory", "startup-with-shell off", "disable-randomization off":
    with contextlib.suppress(gdb.error):  # a gdb for Windows lacks some
        gdb.execute("set " + setting)
gdb.execute("set breakpoint always-inserted on")
gdb.execute("handle all nostop noprint pass")
if not ON_BOARDS:
    for stream in 1, 2:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
all_stops = [Stop(line) for line in sorted(LINES) if has_code(line)]
for input_file, most_changes in runs():
    with open(input_file) as stdin:
        os.dup2(stdin.fileno(), 0)  # the program inherits it
    watcher.begin(most_changes)
    watch(all_stops)
record("done")
