"""Runs a Python program, and writes each of its variables to stderr whenever it changes."""

import builtins
import collections
import json
import os
import sys
import threading


# No board is larger than this.
LONGEST = 40
MOST_CHARACTERS = 4000
# Some seconds' worth.
MOST_STOPS = 60000

copy, path = sys.argv[1:]
latest = {}
line_run = 0
stops = 0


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


def as_json(value):
    if isinstance(value, (list, tuple, dict)) and len(value) > LONGEST:
        return "null"
    if isinstance(value, dict):
        value = {str(key): item for key, item in value.items()}
    return encode(value)


def look(frame, event, argument):
    global line_run, stops
    stops += 1
    if stops > MOST_STOPS:
        os.write(2, b"\n@watch end\n")
        return sys.settrace(None)
    variables = {"." + name: value for name, value in frame.f_globals.items()}
    if frame.f_locals is not frame.f_globals:
        variables.update(frame.f_locals)
    for name, value in variables.items():
        before = latest.get(name, "null")
        if isinstance(value, (int, str)) or callable(value) or name.startswith((".__", "__")):
            continue
        if len(before) <= MOST_CHARACTERS:
            try:
                now = as_json(value)
            except Exception:  # whatever the value does, the program must go on
                continue
            if now != before:
                latest[name] = now
                os.write(2, f"\n@watch {line_run} {name} {now}\n".encode())
    goes_back = event == "return" and frame.f_back.f_code.co_filename == path
    line_run = (frame.f_back if goes_back else frame).f_lineno
    return look


def enter(frame, event, argument):
    code = frame.f_code
    is_expression = code.co_name.startswith("<") and code.co_name != "<module>"
    return look if code.co_filename == path and not is_expression else None


def run():
    """Runs the copy as Python would run the file itself."""
    sys.argv = [path]
    if not getattr(sys.flags, "safe_path", False):
        sys.path[0] = os.path.dirname(os.path.realpath(path))
    with open(copy, "rb") as source:
        code = compile(source.read(), path, "exec")
    main = type(sys)("__main__")
    vars(main).update(__file__=path, __builtins__=builtins)
    run.module = sys.modules["__main__"]  # keeps our own globals alive
    sys.modules["__main__"] = main
    exec(code, vars(main))


os.write(2, b"\n@watch done\n")  # nothing here can fail from now on, and the program may exit in any way
threading.settrace(enter)
sys.settrace(enter)
run()
