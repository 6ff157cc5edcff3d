package sharkyut.language;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sharkyut.process.Command;
import sharkyut.process.Execution;
import sharkyut.process.Limits;
import sharkyut.system.Platform;

/** Python runs the file itself, with no wrapper, and leaves no bytecode beside it. */
final class Python implements Language {
    private static final Pattern FRAME = Pattern.compile("(?m)^ +File \"(.*)\", line (\\d+)");
    private static final Pattern EXCEPTION = Pattern.compile("(?m)^\\w.*");

    @Override
    public List<String> endings() {
        return List.of("py");
    }

    @Override
    public String debugPrint(String puzzle) throws IOException {
        return Workshop.resource("/sharkyut/prints/print-" + puzzle + ".py");
    }

    @Override
    public Allowance allowance() {
        return System.getenv().getOrDefault("PYTHON", "").contains("pypy") ? Allowance.PYPY : Allowance.PYTHON;
    }

    /** On Windows, python3 is mostly the Store's stand-in. */
    @Override
    public Program build(SourceFile source, Workshop workshop) throws IOException {
        Command python = Platform.WINDOWS
                ? Workshop.tool("PYTHON", "Python 3", "py", "python", "python3")
                : Workshop.tool("PYTHON", "Python 3", "python3", "python", "pypy3");
        workshop.announce(python);
        python = python.inUserLocale()
                .with("PYTHONDONTWRITEBYTECODE", "1")
                .with("PYTHON_COLORS", "0")
                .withStack(JUDGE_STACK);
        Path copy = Files.write(workshop.write("copy/" + source.name(), ""), source.bytes());
        String file = source.path().toAbsolutePath().toString();
        String imports = source.folder()
                + File.pathSeparator
                + System.getenv().getOrDefault("PYTHONPATH", source.folder().toString());
        return new Script(
                python.plus(file),
                python.plus(copy.toString()).with("PYTHONPATH", imports),
                python.plus(workshop.unpack("watch_python.py"), copy.toString(), file),
                source,
                workshop);
    }

    private record Script(Command itself, Command copy, Command watcher, SourceFile source, Workshop workshop)
            implements Program {
        /** A file that is saved meanwhile must not change a verdict, so then the copy is run in its place. */
        @Override
        public Execution run(@Nullable String input, Limits limits, OutputStream log) throws IOException {
            if (source.isUnchanged()) {
                Execution run = itself.run(input, limits, log);
                if (source.isUnchanged()) {
                    return run;
                }
            }
            return copy.run(input, limits, log);
        }

        /** A traceback ends with the innermost frame, and then the exception. */
        @Override
        public List<Fault> faults(String input, String stderr, boolean wasStopped, Limits limits) {
            List<MatchResult> frames = FRAME.matcher(stderr)
                    .results()
                    .filter(frame -> new File(frame.group(1)).getName().equals(source.name()))
                    .toList();
            Matcher exception = EXCEPTION.matcher(stderr);
            if (frames.isEmpty()
                    || !exception.find(frames.get(frames.size() - 1).end())) {
                return List.of();
            }
            int line = Integer.parseInt(frames.get(frames.size() - 1).group(2));
            return List.of(Fault.ofException(source, line, exception.group(), "RecursionError"));
        }

        @Override
        public Program watched(Focus focus) throws IOException {
            workshop.unpack("watch_common.py");
            return focus.tell(watcher, source, workshop)::run;
        }
    }
}
