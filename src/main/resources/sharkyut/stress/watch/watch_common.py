"""What the scripts for Python, gdb and lldb share: what they are asked to look at, and how they report it."""

import collections
import os
import sys
import tempfile

FOLDER = os.environ["SHARKYUT_FOLDER"]
FOCUS = os.environ["SHARKYUT_FOCUS"]
LINES = {int(line) for line in os.environ.get("SHARKYUT_LINES", "").split(",") if line}
ON_BOARDS = FOCUS == "boards"

# No board, and no list of the pieces' totals, is longer than this.
LONGEST = 40 if ON_BOARDS else 5
MOST_CHARACTERS = 4000
# While all numbers are watched, a line stops only this often, so that filling a table does not use up the run.
MOST_HITS = 120
# One variable that has been set, and then stays the same for this many stops, has no more to show.
MOST_IDLE_STOPS = 200

records = os.dup(2)


def record(text):
    os.write(records, f"\n@watch {text}\n".encode())


def is_wanted(name):
    return FOCUS in ("boards", "numbers", name)


def runs():
    """Gives each run's file of input, and how many changes to report of it."""
    with open(0, "rb", closefd=False) as stdin:  # a debugger may have replaced sys.stdin
        text = stdin.read()
    for line in [b"%d %s" % (sys.maxsize, text)] if ON_BOARDS else text.splitlines(True):
        most, numbers = line.split(b" ", 1)
        with tempfile.NamedTemporaryFile(dir=FOLDER, delete=False) as file:
            file.write(numbers)
        yield file.name, int(most)
        if not ON_BOARDS:
            record("next")


class Changes:
    """Reports the variables of one run whenever they change, up to its limits."""

    def __init__(self, most_changes, most_stops):
        self.changes_left = most_changes
        self.stops_left = most_stops
        self.idle_stops = 0
        self.latest = {}
        self.hits = collections.Counter()

    def see(self, line, name, read):
        """A variable that has once been too large is not read again."""
        before = self.latest.get(name, "null")
        now = read() if len(before) <= MOST_CHARACTERS else before
        if now != before:
            self.latest[name] = now
            self.changes_left -= 1
            self.idle_stops = 0
            record(f"{line} {name} {now}")

    def count(self, line):
        self.hits[line] += 1
        self.stops_left -= 1
        self.idle_stops += bool(self.latest) and FOCUS not in ("boards", "numbers")
        if self.is_over():
            record("end")

    def has_had_enough_of(self, line):
        return FOCUS == "numbers" and self.hits[line] >= MOST_HITS

    def is_over(self):
        return self.stops_left <= 0 or self.changes_left <= 0 or self.idle_stops > MOST_IDLE_STOPS
