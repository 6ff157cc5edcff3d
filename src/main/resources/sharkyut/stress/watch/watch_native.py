"""What the scripts for gdb and lldb share: they read raw memory, and write each variable to stderr when it changes.

A debugger gives a type as an object with a kind (number, array, pointer, reference, struct or other), a name, a size,
and the methods target(), argument() and fields(). A field is its name, offset and type, and a base class has no name.
"""

import json
import os
import re

from watch_common import LONGEST, ON_BOARDS, Changes

# No board is deeper than this.
DEEPEST = 6 if ON_BOARDS else 4
TABLE = 17
# This many stops take about ten seconds.
MOST_STOPS = 6000 if ON_BOARDS else 20_000
PAGE = 4096

FILE = os.environ["SHARKYUT_FILE"]
CONTAINER = re.compile(r"(?:const )?std::(?:__\w+::)?(\w+)")

encode = json.JSONEncoder(separators=",:").encode


class Unreadable(Exception):
    """A pointer that leads nowhere."""


def is_readable(kind):
    """A lone number is no board."""
    return kind.kind != "other" and not (ON_BOARDS and kind.kind == "number")


def name_of(name, is_global, line):
    if ON_BOARDS:
        return "." + name if is_global else name
    return f"{name}@{0 if name == 'this' else line}"


class Watcher:
    def __init__(self, read_memory):
        self.read_memory = read_memory
        self.pages = {}
        self.line_by_stack = {}
        self.changes = None

    def begin(self, most_changes):
        self.changes = Changes(most_changes, MOST_STOPS)

    def number(self, address, size):
        page, offset = divmod(address, PAGE)
        if page not in self.pages:
            self.pages[page] = self.read_memory(page * PAGE, PAGE)
        return int.from_bytes(self.pages[page][offset : offset + size], "little", signed=True)

    def reader(self, kind, depth=0):
        """A function that turns the address of a value of this type into lists, dicts and numbers."""
        size = kind.size
        if kind.kind == "number":
            return lambda address: self.number(address, size)
        if kind.kind == "other" or depth > DEEPEST:
            return lambda address: None
        if kind.kind == "struct":
            return self.struct_reader(kind, depth)
        target = kind.target()
        if kind.kind == "array":
            items = self.items_reader(target, depth)
            return lambda address: items(address, size // max(1, target.size))
        may_be_array = ON_BOARDS and depth == 0 and not (target.kind == "struct" and target.size > 4 * TABLE)
        if kind.kind == "reference" or not may_be_array:
            read = self.reader(target, depth + (kind.kind == "pointer"))
            return lambda address: read(self.number(address, size)) if self.number(address, size) else None
        # A parameter does not tell its length: a grid is taken to be square, and anything else a table.
        side = target.size // max(1, target.target().size) if target.kind == "array" else 0
        items = self.items_reader(target, depth)
        return lambda address: items(self.number(address, size), side if side >= 4 else TABLE)

    def items_reader(self, item, depth):
        read, size = self.reader(item, depth + 1), item.size
        return lambda first, count: [read(first + i * size) for i in range(count)] if 0 <= count <= LONGEST else None

    def struct_reader(self, kind, depth):
        library = CONTAINER.match(kind.name)
        library = library and library.group(1)
        if library == "vector" and "vector<bool" not in kind.name:  # in every library it begins with its two ends
            items, size = self.items_reader(kind.argument(), depth), kind.argument().size
            return lambda at: items(self.number(at, 8), (self.number(at + 8, 8) - self.number(at, 8)) // size)
        if library == "array":
            return self.reader(next(field for name, _, field in kind.fields() if name), depth)
        if library and not re.search("pair|[Tt]uple|Head", library):
            return lambda address: None
        fields = [(name, offset, self.reader(field, depth + bool(name))) for name, offset, field in kind.fields()]
        index = re.search(r"(?:_Head_base|__tuple_leaf)<(\d+)", kind.name)

        def read_struct(address):
            parts = {}
            for name, offset, read in fields:
                part = read(address + offset)
                if not name or name == "__base_":
                    parts.update(part or {})
                else:
                    parts[f"get<{index.group(1)}>" if index else name] = part
            return parts

        return read_struct

    def line_before(self, stack, line):
        """The line that ran last, which after a return is that of the call. The stack grows downwards."""
        lines = self.line_by_stack
        before = lines.get(stack) or next(reversed(lines.values()), 0)
        while lines and next(reversed(lines)) <= stack:
            lines.popitem()
        lines[stack] = line
        return before

    def look(self, stack, line, variables):
        """Takes each variable's name, address and reader."""
        self.pages.clear()
        line_run = self.line_before(stack, line)
        for name, address, read in variables:
            try:
                self.changes.see(line_run, name, lambda: encode(read(address)))
            except Unreadable:
                continue
        self.changes.count(line)
