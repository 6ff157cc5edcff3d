"""Watches a C or C++ program in gdb."""

import functools
import os
import sys

import gdb

sys.path.insert(0, os.environ["SHARKYUT_FOLDER"])
from watch_native import FILE, LINES, Unreadable, Watcher, record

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
    """The variables that can be seen from here, and may be boards."""
    found = {}
    block = gdb.block_for_pc(address)
    while block:
        for symbol in block:
            is_ours = symbol.symtab and symbol.symtab.filename.endswith(FILE)
            is_set = symbol.is_argument or (symbol.is_variable and symbol.line < line)
            name = "." + symbol.name if block.is_global or block.is_static else symbol.name
            if is_ours and is_set and name not in found and Type(symbol.type).kind not in ("number", "other"):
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
    def stop(self):
        try:
            frame = gdb.selected_frame()
            line = frame.find_sal().line
            return not watcher.look(int(frame.read_register("sp")), line, addresses(frame, line))
        except Exception:
            record("failed")
            return True


gdb.execute("set startup-with-shell off")
gdb.execute("set disable-randomization off")
gdb.execute("set breakpoint always-inserted on")
gdb.execute("handle all nostop noprint pass")
watched = []
for number in LINES:
    try:
        places = gdb.decode_line(f"{FILE}:{number}")[1]
    except gdb.error:
        continue
    if any(place.line == number for place in places):
        watched.append(Stop(f"{FILE}:{number}", internal=True))
gdb.execute("run")
if gdb.selected_inferior().pid:
    for stop in watched:
        stop.delete()
    gdb.execute("continue")
record("done")
