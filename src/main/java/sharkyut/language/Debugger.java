package sharkyut.language;

import static sharkyut.output.Message.message;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import sharkyut.output.Message;
import sharkyut.output.Platform;
import sharkyut.process.Command;

/** Finds a debugger that can watch C and C++, which takes one that runs Python. */
final class Debugger {
    private Debugger() {}

    /** The command that watches the program added to it, or else a note of why there is none. gdb cannot run on a Mac. */
    static Optional<Command> find(Workshop workshop) throws IOException {
        workshop.unpack("watch_native.py");
        Message reason = message("watch.no-debugger");
        for (String name : Platform.MAC ? List.of("lldb") : List.of("gdb", "lldb")) {
            if (Command.locate(name).isPresent()) {
                Command debugger = Command.of(List.of(name))
                        .with("DEBUGINFOD_URLS", "")
                        .with("SHARKYUT_FOLDER", workshop.folder().toString());
                String script = workshop.unpack("watch_" + name + ".py");
                boolean isGdb = name.equals("gdb");
                Command probe = isGdb
                        ? debugger.plus("-nx", "-batch", "-ex", "python print(6*7)")
                        : debugger.plus("-x", "-b", "-o", "script print(6*7)");
                if (workshop.compile(probe).stdout().lines().anyMatch("42"::equals)) {
                    Command watcher = isGdb
                            ? debugger.plus(
                                    "-nx",
                                    "-batch-silent",
                                    "-return-child-result",
                                    "-iex",
                                    "set auto-load off",
                                    "-x",
                                    script)
                            : debugger.plus(
                                    "-x",
                                    "-b",
                                    "-Q",
                                    "-o",
                                    "command script import \"" + script.replace('\\', '/') + "\"");
                    return Optional.of(watcher.inUserLocale().withStack(Language.JUDGE_STACK));
                }
                reason = message("watch.no-python", name);
            }
        }
        workshop.note(
                "watch.missing",
                reason,
                message("watch.install." + (Platform.MAC ? "mac" : Platform.WINDOWS ? "windows" : "linux")));
        return Optional.empty();
    }
}
