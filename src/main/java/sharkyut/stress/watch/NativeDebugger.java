package sharkyut.stress.watch;

import static sharkyut.output.Message.message;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import sharkyut.judge.language.CBinary;
import sharkyut.judge.language.Workshop;
import sharkyut.judge.process.Command;
import sharkyut.output.Message;
import sharkyut.system.Platform;

/** Finds a debugger for C and C++. It must be able to run Python, in which our scripts for it are written. */
final class NativeDebugger {
    private NativeDebugger() {}

    /** Returns the debugger's command, to which the program's path is still to be added. A Mac has only lldb. */
    static Command find(CBinary binary) throws IOException {
        Workshop workshop = binary.workshop();
        workshop.unpack(NativeDebugger.class, "watch_common.py");
        workshop.unpack(NativeDebugger.class, "watch_native.py");
        Message reason = message("watch.no-debugger");
        for (String name : Platform.MAC ? List.of("lldb") : List.of("gdb", "lldb")) {
            Optional<String> installed = Command.installed(name);
            if (installed.isEmpty()) {
                continue;
            }
            Command debugger = CBinary.start(installed.get())
                    .with("PYTHONPATH", "") // otherwise the debugger may import a practice file such as random.py
                    .with("SHARKYUT_FILE", binary.copyName());
            String script = workshop.unpack(NativeDebugger.class, "watch_" + name + ".py");
            Command gdb = debugger.options("-nx -return-child-result -iex").plus("set auto-load off");
            Command lldb = debugger.options("--no-lldbinit --batch --source-quietly -o");
            Command probe = name.equals("gdb")
                    ? gdb.plus("-batch", "-ex", "python print(6*7)")
                    : lldb.plus("script print(6*7)");
            if (workshop.compile(probe).stdout().lines().anyMatch("42"::equals)) {
                String load = "command script import '" + script + "'";
                return name.equals("gdb") ? gdb.plus("-batch-silent", "-x", script) : lldb.plus(load);
            }
            reason = message("watch.no-python", name);
        }
        throw new UnwatchableException("watch.missing", reason, message("watch.install." + Platform.NAME));
    }
}
