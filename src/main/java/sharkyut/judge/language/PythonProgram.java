package sharkyut.judge.language;

import static sharkyut.output.Message.message;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.process.Command;
import sharkyut.judge.process.Execution;
import sharkyut.judge.process.Limits;

/**
 * A Python program.
 *
 * @param copy the path of a copy of the source, as it was when the run began
 */
public record PythonProgram(Command python, String copy, SourceFile source, Workshop workshop) implements Program {
    private static final Pattern FRAME = Pattern.compile("(?m)^ +File \"(.*)\", line (\\d+)");
    private static final Pattern EXCEPTION = Pattern.compile("(?m)^\\w.*");

    /** If Python's own module lacks a name that the program asks for, the program means the user's file after all. */
    private static final Pattern LACKS_A_NAME = Pattern.compile("(?m)^(ImportError|AttributeError: module)");

    /** A program that was stopped at a limit is not waited for that long again. */
    private static final Duration SECOND_CHANCE = Duration.ofSeconds(5);

    private String file() {
        return source.path().toAbsolutePath().toString();
    }

    /** A file that is saved meanwhile must not change a verdict, so then the copy is run in its place. */
    @Override
    public Execution run(@Nullable String input, Limits limits, OutputStream log) throws IOException {
        if (source.isUnchanged()) {
            Execution run = python.plus(file()).run(input, limits, log);
            if (source.isUnchanged()) {
                return run;
            }
        }
        String beside = source.folder().toString();
        return python.plus(copy)
                .with(
                        "PYTHONPATH",
                        beside + File.pathSeparator + System.getenv().getOrDefault("PYTHONPATH", beside))
                .run(input, limits, log);
    }

    /** A file that hides one of Python's modules is looked for first, since the line that crashes is then innocent. */
    @Override
    public List<Fault> faults(String input, String stderr, boolean wasStopped, Limits limits) throws IOException {
        return hidingFile(input, wasStopped ? limits.atMost(SECOND_CHANCE) : limits)
                .or(() -> exceptionIn(stderr))
                .stream()
                .toList();
    }

    /** A file such as copy.py is at fault if the program ends otherwise with Python's own module in its place. */
    private Optional<Fault> hidingFile(String input, Limits limits) throws IOException {
        Path listing = workshop.write("hidden-modules", "");
        Execution unhidden = under(workshop.unpack(Python.class, "python_unhidden.py"))
                .plus(listing.toString())
                .run(input, limits, OutputStream.nullOutputStream());
        List<String> hidden = Files.readAllLines(listing);
        boolean hasEnded =
                unhidden.ending() == Execution.Ending.EXIT || unhidden.ending() == Execution.Ending.SLOW_EXIT;
        if (hidden.isEmpty()
                || !hasEnded
                || LACKS_A_NAME.matcher(unhidden.stderr()).find()
                || endsAlike(unhidden, run(input, limits, OutputStream.nullOutputStream()))) {
            return Optional.empty();
        }
        String[] moduleAndFile = hidden.get(0).split(" ", 2);
        return Optional.of(new Fault(
                source, 0, Fault.Kind.HIDDEN_MODULE, message("fault.hides", moduleAndFile[1], moduleAndFile[0])));
    }

    private boolean endsAlike(Execution one, Execution other) {
        return one.exitCode() == other.exitCode()
                && one.stdout().equals(other.stdout())
                && exceptionIn(one.stderr()).equals(exceptionIn(other.stderr()));
    }

    /** A traceback ends with the innermost frame, and then the exception. */
    private Optional<Fault> exceptionIn(String stderr) {
        List<MatchResult> frames = FRAME.matcher(stderr)
                .results()
                .filter(frame -> new File(frame.group(1)).getName().equals(source.name()))
                .toList();
        Matcher exception = EXCEPTION.matcher(stderr);
        if (frames.isEmpty() || !exception.find(frames.get(frames.size() - 1).end())) {
            return Optional.empty();
        }
        int line = Integer.parseInt(frames.get(frames.size() - 1).group(2));
        return Optional.of(Fault.ofException(source, line, exception.group(), "RecursionError"));
    }

    /** The command that runs the program under one of our scripts, which imports nothing from the PYTHONPATH. */
    public Command under(String script) throws IOException {
        workshop.unpack(Python.class, "python_program.py");
        return python.plus(script, copy, file())
                .with("PYTHONPATH", "")
                .with("SHARKYUT_PYTHONPATH", System.getenv().getOrDefault("PYTHONPATH", ""));
    }
}
