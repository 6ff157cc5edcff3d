"""Watches a C or C++ program in lldb, which gives the program its streams only as files."""

import os

import lldb

from watch_native import FILE, LINES, Unreadable, Watcher, record


class Type:
    def __init__(self, declared):
        self.type = declared.GetCanonicalType()
        self.name = self.type.GetUnqualifiedType().GetName() or ""
        self.size = self.type.GetByteSize()
        flags = self.type.GetTypeFlags()
        kinds = {
            "reference": lldb.eTypeIsReference,
            "pointer": lldb.eTypeIsPointer,
            "array": lldb.eTypeIsArray,
            "number": lldb.eTypeIsInteger | lldb.eTypeIsEnumeration,
            "struct": lldb.eTypeIsStructUnion | lldb.eTypeIsClass,
        }
        self.kind = next((kind for kind, flag in kinds.items() if flags & flag), "other")

    def target(self):
        if self.kind == "array":
            return Type(self.type.GetArrayElementType())
        return Type(self.type.GetPointeeType() if self.kind == "pointer" else self.type.GetDereferencedType())

    def argument(self):
        return Type(self.type.GetTemplateArgumentType(0))

    def fields(self):
        members = [(None, base) for base in self.type.bases] + [(field.name, field) for field in self.type.fields]
        return [(name, member.byte_offset, Type(member.type)) for name, member in members]


def variables(frame, line, watcher, readers):
    """Those that can be seen from here and may be boards, the innermost of each name."""
    found = {}
    for value in frame.GetVariables(True, True, True, True):
        place = value.GetDeclaration()
        storage = value.GetValueType()
        name = "." + value.name.lstrip(":") if storage == lldb.eValueTypeVariableGlobal else value.name
        is_set = storage == lldb.eValueTypeVariableArgument or place.line < line
        if name == "this" or (place.file.basename == FILE and is_set):
            key = name, place.line, value.GetTypeName()
            if key not in readers:
                kind = Type(value.type)
                readers[key] = None if kind.kind in ("number", "other") else watcher.reader(kind)
            if readers[key]:
                found[name] = name, value.GetLoadAddress(), readers[key]
    return found.values()


def watch(debugger):
    folder = os.environ["SHARKYUT_FOLDER"]
    stdin, stdout, stderr = (os.path.join(folder, "watched." + stream) for stream in ("in", "out", "err"))
    for path, text in (stdin, os.read(0, 4096)), (stdout, b""), (stderr, b""):
        with open(path, "wb") as file:
            file.write(text)
    debugger.SetAsync(False)
    target = debugger.GetSelectedTarget()
    for number in LINES:
        for place in target.BreakpointCreateByLocation(FILE, number):
            place.SetEnabled(place.GetAddress().line_entry.line == number)
    process = target.Launch(lldb.SBListener(), None, None, stdin, stdout, stderr, None, 0, False, lldb.SBError())

    def read_memory(address, size):
        data = process.ReadMemory(address, size, lldb.SBError()) if address > 0 else None
        if not data:
            raise Unreadable
        return data

    watcher, readers = Watcher(read_memory), {}
    while process.state == lldb.eStateStopped:
        stopped = [thread for thread in process if thread.stop_reason == lldb.eStopReasonBreakpoint]
        if not stopped:  # a crash
            process.Kill()
            record("done")
            return 1
        frame = stopped[0].GetFrameAtIndex(0)
        line = frame.line_entry.line
        if not watcher.look(frame.sp, line, variables(frame, line, watcher, readers)):
            target.DisableAllBreakpoints()
        process.Continue()
    record("done" if process.state == lldb.eStateExited else "failed")
    with open(stdout, "rb") as printed:
        os.write(1, printed.read())
    return process.GetExitStatus()


def __lldb_init_module(debugger, _):
    os._exit(watch(debugger))
