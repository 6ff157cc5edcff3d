package sharkyut.language;

import static sharkyut.output.Message.message;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Message;
import sharkyut.output.Platform;
import sharkyut.process.Command;
import sharkyut.process.Execution;
import sharkyut.process.Limits;

/** Python runs the user's own file. */
final class Python implements Language {
    private static final Pattern FRAME = Pattern.compile("(?m)^ +File \"(.*)\", line (\\d+)");
    private static final Pattern EXCEPTION = Pattern.compile("(?m)^\\w.*");

    @Override
    public List<String> endings() {
        return List.of("py");
    }

    @Override
    public boolean isRunBy(String command) {
        return command.matches("(?i)(python|pypy|py)[\\d.]*(\\.exe)?");
    }

    @Override
    public int extendedSeconds(int seconds) {
        return 3 * seconds + 2;
    }

    @Override
    public Optional<Message> speedHint(String command) {
        boolean taken = (isRunBy(command) ? command : System.getenv().getOrDefault("PYTHON", "")).contains("pypy");
        return taken ? Optional.empty() : Optional.of(message("limits.pypy"));
    }

    /** On Windows, python3 is mostly the Store's stand-in. */
    @Override
    public Program build(SourceFile source, Workshop workshop) throws IOException {
        Command python = Platform.WINDOWS
                ? Workshop.tool("PYTHON", "Python 3", "py", "python", "python3")
                : Workshop.tool("PYTHON", "Python 3", "python3", "python", "pypy3");
        Path path = source.path();
        String file = (path.toString().startsWith("-") ? Path.of(".").resolve(path) : path).toString();
        workshop.announce(python.plus(file));
        return new Script(python.inUserLocale().withStack(JUDGE_STACK), file, source, workshop);
    }

    private record Script(Command python, String file, SourceFile source, Workshop workshop) implements Program {
        @Override
        public Execution run(@Nullable String input, Limits limits, OutputStream log) throws IOException {
            return python.plus(file).run(input, limits, log);
        }

        /** A traceback ends with the innermost frame, and then the exception. */
        @Override
        public List<Fault> faults(String input, String stderr, Limits limits) {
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
        public Optional<Program> watched() throws IOException {
            return Optional.of(python.plus(workshop.unpack("watch_python.py"), file)::run);
        }
    }
}
