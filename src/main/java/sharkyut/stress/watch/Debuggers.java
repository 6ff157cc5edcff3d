package sharkyut.stress.watch;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.language.CBinary;
import sharkyut.judge.language.Java;
import sharkyut.judge.language.JavaProgram;
import sharkyut.judge.language.Program;
import sharkyut.judge.language.PythonProgram;
import sharkyut.judge.language.SourceFile;
import sharkyut.judge.language.Workshop;
import sharkyut.judge.process.Command;

/** Puts a built program under the debugger for its language. Each of them writes a {@link Recording} to stderr. */
final class Debuggers {
    private final SourceFile source;
    private final Program program;
    private @Nullable Command nativeDebugger;

    Debuggers(SourceFile source, Program program) {
        this.source = source;
        this.program = program;
    }

    Program watched(Focus focus) throws IOException {
        if (program instanceof PythonProgram python) {
            return watched(python, focus);
        }
        if (program instanceof CBinary binary) {
            return watched(binary, focus);
        }
        if (program instanceof JavaProgram java) {
            return watched(java, focus);
        }
        throw new UnwatchableException("watch.no-language");
    }

    private Program watched(PythonProgram python, Focus focus) throws IOException {
        Workshop workshop = python.workshop();
        workshop.unpack(Debuggers.class, "watch_common.py");
        return focus.tell(python.under(workshop.unpack(Debuggers.class, "watch_python.py")), source, workshop)::run;
    }

    private Program watched(CBinary binary, Focus focus) throws IOException {
        if (nativeDebugger == null) {
            nativeDebugger = NativeDebugger.find(binary);
        }
        String build = binary.debugBuild().orElseThrow(() -> new UnwatchableException("watch.no-build"));
        return focus.tell(nativeDebugger, source, binary.workshop()).plus(build)::run;
    }

    /** {@link JavaDebugger} is named only as text, since loading it fails where the JDK has no debug module. */
    private Program watched(JavaProgram java, Focus focus) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.jdi").isEmpty()) {
            throw new UnwatchableException("watch.missing.jdi");
        }
        Command debugger = Java.jvm(Java.ourTool("java"))
                .options("-XX:+UseSerialGC -XX:TieredStopAtLevel=1")
                .plus("-cp", System.getProperty("java.class.path"), getClass().getPackageName() + ".JavaDebugger")
                .plus(java.file());
        return (input, limits, log) -> focus.tell(debugger, source, java.workshop())
                .plus(java.command(limits).words().toArray(String[]::new))
                .run(input, limits, log);
    }
}
