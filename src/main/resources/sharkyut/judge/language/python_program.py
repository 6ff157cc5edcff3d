"""Runs the copy of a Python program as Python would run the file itself.

Until then the user's folders are kept off the search path, or a practice file such as random.py would be run in place of
a module that our own scripts import.
"""

import builtins
import os
import sys

HERE = os.path.dirname(os.path.realpath(__file__))
INSTALLED = [folder for folder in sys.path if os.path.realpath(folder) != HERE]

# Once __main__ is replaced, nothing else would keep our own script's globals alive.
our_main = sys.modules["__main__"]


def users_folders(path):
    beside = [] if getattr(sys.flags, "safe_path", False) else [os.path.dirname(os.path.realpath(path))]
    listed = os.environ.get("SHARKYUT_PYTHONPATH")
    return beside + [os.path.abspath(folder) for folder in (listed.split(os.pathsep) if listed else [])]


def load(copy, path):
    """Returns the program's code, and the globals to run that in."""
    with open(copy, "rb") as source:
        code = compile(source.read(), path, "exec")
    sys.argv = [path]
    sys.path[:] = users_folders(path) + INSTALLED
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=path, __builtins__=builtins)
    return code, vars(main)
