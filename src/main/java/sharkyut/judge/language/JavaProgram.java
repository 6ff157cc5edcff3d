package sharkyut.judge.language;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.process.Command;
import sharkyut.judge.process.Execution;
import sharkyut.judge.process.Limits;

/**
 * A compiled Java program.
 *
 * @param java the command, up to its class path
 * @param file the name of the copy that was compiled
 */
public record JavaProgram(Command java, String main, SourceFile source, String file, Workshop workshop)
        implements Program {
    /**
     * Half the judge's stack holds millions of calls, whereas an endless recursion can take 20 s to fill the whole.
     * Reserved pages would have the JVM walk every frame once more.
     */
    private static final String STACK = "-Xss" + Language.JUDGE_STACK / 2 + " -XX:StackReservedPages=0";

    /** A recursion that allocates meets another limit before it fills the usual stack, but fills this one at once. */
    private static final String SMALL_STACK = "-Xss4m";

    /** NewRatio leaves nearly all of the heap to the objects that stay alive. */
    private static final String OPTIONS = "-XX:+UseSerialGC -XX:NewRatio=7 -DONLINE_JUDGE=1";

    /** The heap is the memory limit less these MB, which the JVM needs itself, so that garbage is collected in time. */
    private static final int BESIDE_HEAP = 80;

    private static final int LEAST_HEAP = 16;
    private static final int MOST_HEAP = 30_000;
    private static final String FULL_HEAP = "java.lang.OutOfMemoryError: Java heap space";

    private static final Duration OVERFLOW_TIME = Duration.ofSeconds(5);
    private static final Pattern EXCEPTION =
            Pattern.compile("(?m)(?:Exception in thread \".*?\" |Caused by: |^(?=java\\.))(?:java\\.\\w+\\.)?(.*)");

    /** The command that runs it within these limits. */
    public Command command(Limits limits) {
        return command(STACK, limits);
    }

    private Command command(String stack, Limits limits) {
        long heap = Math.min(Math.max(limits.kilobytes() / 1024 - BESIDE_HEAP, LEAST_HEAP), MOST_HEAP);
        return java.options(stack).options(OPTIONS).plus("-Xmx" + heap + "m", main);
    }

    @Override
    public Execution run(@Nullable String input, Limits limits, OutputStream log) throws IOException {
        Execution run = command(limits).run(input, limits, log);
        boolean isFull = run.exitCode() == 1 && run.stderr().contains(FULL_HEAP);
        return isFull ? new Execution(Execution.Ending.MEMORY, -1, run.stdout(), run.stderr(), run.usage()) : run;
    }

    @Override
    public List<Fault> faults(String input, String stderr, boolean wasStopped, Limits limits) throws IOException {
        if (wasStopped) {
            Execution again = command(SMALL_STACK, limits)
                    .run(input, limits.atMost(OVERFLOW_TIME), OutputStream.nullOutputStream());
            List<Fault> faults = exceptionIn(again.stderr());
            if (faults.stream().anyMatch(fault -> fault.kind() == Fault.Kind.ENDLESS_RECURSION)) {
                return faults;
            }
        }
        return exceptionIn(stderr);
    }

    /** Reads a stack trace's last "Caused by", which is the original error, at its innermost line in this file. */
    private List<Fault> exceptionIn(String stderr) {
        Matcher frame =
                Pattern.compile("\\(" + Pattern.quote(file) + ":(\\d+)\\)").matcher(stderr);
        List<Fault> faults = List.of();
        for (MatchResult exception : EXCEPTION.matcher(stderr).results().toList()) {
            if (frame.find(exception.end())) {
                int line = Integer.parseInt(frame.group(1));
                faults = List.of(Fault.ofException(source, line, exception.group(1), "StackOverflowError"));
            }
        }
        return faults;
    }
}
