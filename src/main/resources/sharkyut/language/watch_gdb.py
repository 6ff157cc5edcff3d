"""Runs a C or C++ program in gdb, and writes each of its variables to stderr whenever it changes."""

import functools
import json
import os

import gdb

# No board is larger or deeper than this.
LONGEST = 40
DEEPEST = 6
MOST_CHARACTERS = 4000
TABLE = 17
# Some ten seconds' worth.
MOST_STOPS = 6000

FILE = os.environ["SHARKYUT_FILE"]
NUMBERS = gdb.TYPE_CODE_INT, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_ENUM, gdb.TYPE_CODE_CHAR
REFERENCES = gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF
latest = {}
line_by_stack = {}
stops = 0


def reader(declared, depth=0):
    """A function that turns a value of this type into lists, dicts and numbers."""
    kind = declared.strip_typedefs()
    name = str(kind.unqualified())
    if kind.code in NUMBERS:
        return int
    if depth > DEEPEST:
        return lambda value: None
    if kind.code in REFERENCES:
        read = reader(kind.target(), depth)
        return lambda value: read(value.referenced_value())
    if kind.code == gdb.TYPE_CODE_ARRAY:
        read = reader(kind.target(), depth + 1)
        return lambda value: items(read, value, kind.range()[1] + 1)
    if kind.code == gdb.TYPE_CODE_PTR:
        return pointer_reader(kind.target().strip_typedefs(), depth)
    if name.startswith("std::vector<") and not name.startswith("std::vector<bool"):
        read = reader(kind.template_argument(0), depth + 1)
        return lambda value: vector(read, value["_M_impl"])
    if name.startswith("std::array<"):
        read = reader(kind["_M_elems"].type, depth)
        return lambda value: read(value["_M_elems"])
    is_plain = name.startswith(("std::pair<", "std::tuple<", "std::_Tuple", "std::_Head"))
    if kind.code == gdb.TYPE_CODE_STRUCT and (is_plain or not name.startswith("std::")):
        return struct_reader(kind, depth)
    return lambda value: None


def pointer_reader(target, depth):
    """A parameter does not tell its length: a grid is taken to be square, and anything else a table."""
    read = reader(target, depth + 1)
    is_struct = target.code == gdb.TYPE_CODE_STRUCT
    if depth > 0 or (is_struct and target.sizeof > 4 * TABLE):
        return lambda value: read(value.dereference()) if value else None
    side = target.range()[1] + 1 if target.code == gdb.TYPE_CODE_ARRAY else 0
    return lambda value: items(read, value, side if side >= 4 else TABLE)


def struct_reader(kind, depth):
    fields = [field for field in kind.fields() if hasattr(field, "bitpos") and field.type.sizeof]
    readers = [(field, reader(field.type, depth + (not field.is_base_class))) for field in fields]

    def read_struct(value):
        parts = {}
        for field, read in readers:
            part = read(value[field])
            if field.is_base_class:
                parts.update(part or {})
            elif field.name == "_M_head_impl":
                parts["get<%s>" % int(kind.template_argument(0))] = part
            else:
                parts[field.name] = part
        return parts

    return read_struct


def items(read, first, count):
    return [read(first[i]) for i in range(count)] if count <= LONGEST else None


def vector(read, ends):
    return items(read, ends["_M_start"], int(ends["_M_finish"] - ends["_M_start"]))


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
            if is_ours and is_set and name not in found and reader(symbol.type) is not int:
                found[name] = symbol, reader(symbol.type)
        block = block.superblock
    return found


def line_before(frame, line):
    """The line that ran last. Back from a call, that is the caller's own. The stack grows downwards."""
    top = int(frame.read_register("sp"))
    before = line_by_stack.get(top) or next(reversed(line_by_stack.values()), 0)
    while line_by_stack and next(reversed(line_by_stack)) <= top:
        line_by_stack.popitem()
    line_by_stack[top] = line
    return before


class Stop(gdb.Breakpoint):
    def stop(self):
        global stops
        frame = gdb.selected_frame()
        line = frame.find_sal().line
        line_run = line_before(frame, line)
        for name, (symbol, read) in variables(frame.pc(), line).items():
            before = latest.get(name, "null")
            if len(before) <= MOST_CHARACTERS:
                try:
                    now = json.dumps(read(symbol.value(frame)), separators=",:")
                except gdb.error:
                    continue
                if now != before:
                    latest[name] = now
                    os.write(2, f"\n@watch {line_run} {name} {now}\n".encode())
        stops += 1
        return stops == MOST_STOPS


gdb.execute("set startup-with-shell off")
gdb.execute("set disable-randomization off")
gdb.execute("set breakpoint always-inserted on")
gdb.execute("handle all nostop noprint pass")
watched = []
for number in os.environ["SHARKYUT_LINES"].split(","):
    try:
        places = gdb.decode_line(f"{FILE}:{number}")[1]
    except gdb.error:
        continue
    if any(place.line == int(number) for place in places):
        watched.append(Stop(f"{FILE}:{number}", internal=True))
gdb.execute("run")
if stops == MOST_STOPS:
    os.write(2, b"\n@watch end\n")
    for stop in watched:
        stop.delete()
    gdb.execute("continue")
