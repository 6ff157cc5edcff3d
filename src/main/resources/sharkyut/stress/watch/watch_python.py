"""Runs a Python program, and writes its variables to stderr whenever they change."""

import collections
import json
import os
import sys
import threading

sys.path.insert(0, os.environ["SHARKYUT_FOLDER"])
from python_program import load
from watch_common import LINES, LONGEST, ON_BOARDS, Changes, is_wanted, record, runs

# This many stops take a few seconds, and so does passing this many lines in a row without a stop.
MOST_STOPS = 60_000
MOST_PASSED = 5_000_000
DEEPEST = 3
# This is inspect.CO_OPTIMIZED, whose module is slow to import.
IS_A_FUNCTION = 1

copy, path, *most_changes = sys.argv[1:]
changes = Changes(int(most_changes[0]) if most_changes else sys.maxsize, MOST_STOPS)
enclosing = {}
line_run = 0
passed = 0


def fields(value):
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, collections.deque):
        return list(value) if len(value) <= LONGEST else None
    if callable(value) or not type(value).__module__ == "__main__":
        return None
    slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ())]
    names = slots + list(getattr(value, "__dict__", ()))
    return {name: getattr(value, name, None) for name in names}


encode = json.JSONEncoder(default=fields, skipkeys=True, separators=",:").encode


def board(value):
    if isinstance(value, (list, tuple, dict)) and len(value) > LONGEST:
        return None
    return {str(key): item for key, item in value.items()} if isinstance(value, dict) else value


def small(value, depth=0):
    """Returns the value without the long lists and the deeply nested objects in it."""
    if isinstance(value, int):
        return value
    if depth == DEEPEST or value is None or (hasattr(value, "__len__") and len(value) > LONGEST):
        return None
    if isinstance(value, (list, tuple)):
        return [small(item, depth + 1) for item in value]
    parts = value if isinstance(value, dict) else fields(value)
    if isinstance(parts, dict):
        return {str(name): small(part, depth + 1) for name, part in parts.items()}
    return small(parts, depth)


def locals_of(frame):
    """Outside a function it gives no locals, as asking for them spoils a comprehension in Python 3.12.1 to 3.12.9."""
    return frame.f_locals if frame.f_code.co_flags & IS_A_FUNCTION else {}


def boards(frame):
    variables = {"." + name: value for name, value in frame.f_globals.items()}
    variables.update(locals_of(frame))
    return {name: value for name, value in variables.items() if not isinstance(value, (int, str))}


def numbers(frame):
    """A variable is its name and the line of the function that declares it. But self is the same in all methods."""
    variables = {name + "@0": value for name, value in frame.f_globals.items()}
    for name, value in locals_of(frame).items():
        code = frame.f_code
        while name in code.co_freevars and code in enclosing:
            code = enclosing[code]
        variables[f"{name}@{0 if name == 'self' else code.co_firstlineno}"] = value
    return variables


def report(variables, cut_down):
    for name, value in variables.items():
        if is_wanted(name) and not callable(value) and not name.startswith((".__", "__")):
            try:
                changes.see(line_run, name, lambda: encode(cut_down(value)))
            except Exception:  # whatever the value does, the program must go on
                continue


def guarded(tracer):
    """An error of ours must not pass for the program's, nor end the watch unseen."""

    def trace(frame, event, argument):
        try:
            return tracer(frame, event)
        except RecursionError:  # the program has gone so deep that it would have met this itself
            raise
        except Exception:
            record("failed")
            os._exit(1)

    return trace


@guarded
def look_for_boards(frame, event):
    global line_run
    changes.count(frame.f_lineno)
    if changes.is_over():
        return sys.settrace(None)
    report(boards(frame), board)
    goes_back = event == "return" and frame.f_back.f_code.co_filename == path
    line_run = (frame.f_back if goes_back else frame).f_lineno
    return look_for_boards


@guarded
def look_for_numbers(frame, event):
    global passed
    passed += 1
    if frame.f_lineno in LINES and not changes.has_had_enough_of(frame.f_lineno):
        passed = 0
        report(numbers(frame), small)
        changes.count(frame.f_lineno)
    if passed > MOST_PASSED or (passed == 0 and changes.is_over()):
        os._exit(0)
    return look_for_numbers


def enter(frame, event, argument):
    code = frame.f_code
    if code.co_filename != path:
        return None
    if not ON_BOARDS:
        return look_for_numbers
    is_expression = code.co_name.startswith("<") and code.co_name != "<module>"
    return None if is_expression else look_for_boards


def note_functions(code):
    for inner in code.co_consts:
        if isinstance(inner, type(code)):
            enclosing[inner] = code
            note_functions(inner)


def run():
    code, its_globals = load(copy, path)
    note_functions(code)
    # A limit that is just enough for the program has no room for our own frames, so it is never lowered.
    set_limit, usual_limit = sys.setrecursionlimit, sys.getrecursionlimit()
    sys.setrecursionlimit = lambda limit: set_limit(max(limit, usual_limit))
    threading.settrace(enter)
    record("done")  # the program may exit in any way, so this cannot wait for its end
    sys.settrace(enter)
    exec(code, its_globals)


def run_each():
    """Makes one run in a process of its own, which can be ended at any line."""
    import subprocess

    for input_file, most in runs():
        with open(input_file) as stdin:
            subprocess.run([sys.executable, __file__, copy, path, str(most)], stdin=stdin, stdout=subprocess.DEVNULL)


if ON_BOARDS or most_changes:
    run()
else:
    run_each()
