"""Runs a copy of a Python program as if it were the file itself, which may be saved again meanwhile."""

import os
import sys


def report(kind, error, trace):
    """Without our own frames or any colour. PyPy's usual report of an endless recursion has no line."""
    import traceback

    while trace and trace.tb_frame.f_code.co_filename != sys.argv[0]:
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace)


def run():
    copy, path = sys.argv[1:]
    sys.argv = [path]
    sys.path[0] = os.path.dirname(os.path.realpath(path))
    sys.excepthook = report
    with open(copy, "rb") as source:
        code = compile(source.read(), path, "exec")
    main = type(sys)("__main__")
    main.__file__ = path
    run.module = sys.modules["__main__"]  # keeps our own globals alive
    sys.modules["__main__"] = main
    exec(code, vars(main))


if __name__ == "__main__":
    run()
