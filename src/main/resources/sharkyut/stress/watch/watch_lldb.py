"""Watches a C or C++ program in lldb, which gives the program its streams only as files."""

import os

import lldb

from watch_common import LINES, ON_BOARDS, is_wanted, record, runs
from watch_native import FILE, Unreadable, Watcher, is_readable, name_of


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


class Debuggee:
    def __init__(self, target):
        self.target = target
        self.watcher = Watcher(self.read_memory)
        self.readers = {}
        self.stops = {line: target.BreakpointCreateByLocation(FILE, line) for line in LINES}
        for line, stop in self.stops.items():
            for place in stop:
                place.SetEnabled(place.GetAddress().line_entry.line == line)

    def read_memory(self, address, size):
        data = self.target.process.ReadMemory(address, size, lldb.SBError()) if address > 0 else None
        if not data:
            raise Unreadable
        return data

    def variables(self, frame, line):
        """The wanted variables that can be seen from here, the innermost of each name."""
        found = {}
        for value in frame.GetVariables(True, True, True, True):
            place = value.GetDeclaration()
            storage = value.GetValueType()
            name = name_of((value.name or "").lstrip(":"), storage == lldb.eValueTypeVariableGlobal, place.line)
            is_set = storage == lldb.eValueTypeVariableArgument or place.line < line
            if is_wanted(name) and (value.name == "this" or (place.file.basename == FILE and is_set)):
                key = name, place.line, value.GetTypeName()
                if key not in self.readers:
                    kind = Type(value.type)
                    self.readers[key] = self.watcher.reader(kind) if is_readable(kind) else None
                if self.readers[key]:
                    found[name] = name, value.GetLoadAddress(), self.readers[key]
        return found.values()

    def watch(self, stdin, stdout):
        """Makes one run and returns its exit code. A run for boards is let finish, as its answer is compared."""
        changes, error = self.watcher.changes, lldb.SBError()
        self.target.EnableAllBreakpoints()
        process = self.target.Launch(lldb.SBListener(), None, None, stdin, stdout, os.devnull, None, 0, False, error)
        if error.Fail():
            record("refused " + " ".join(error.GetCString().split()))
            return 1
        while process.state == lldb.eStateStopped:
            stopped = [thread for thread in process if thread.stop_reason == lldb.eStopReasonBreakpoint]
            if not stopped or (changes.is_over() and not ON_BOARDS):  # it has crashed, or shown its part
                process.Kill()
                return 1
            frame = stopped[0].GetFrameAtIndex(0)
            line = frame.line_entry.line
            self.watcher.look(frame.sp, line, self.variables(frame, line))
            if changes.is_over() and ON_BOARDS:
                self.target.DisableAllBreakpoints()
            if changes.has_had_enough_of(line):
                self.stops[line].SetEnabled(False)
            if ON_BOARDS or not changes.is_over():
                process.Continue()
        if process.state != lldb.eStateExited:
            record("failed")
        return process.GetExitStatus()


def __lldb_init_module(debugger, _):
    debugger.SetAsync(False)
    debuggee = Debuggee(debugger.GetSelectedTarget())
    for input_file, most_changes in runs():
        debuggee.watcher.begin(most_changes)
        with open(input_file + ".out", "w+b") as printed:
            status = debuggee.watch(input_file, printed.name if ON_BOARDS else os.devnull)
            os.write(1, printed.read())
    record("done")
    os._exit(status)
