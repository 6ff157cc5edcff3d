package sharkyut.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import sharkyut.input.BadInputException;

/** The user's program: started afresh for each case, without a shell, and with limits on its time and output. */
public record Program(List<String> command, Duration timeLimit) implements Contestant {
    private static final int OUTPUT_LIMIT = 1024 * 1024;
    private static final int STDERR_KEPT = 2048;

    @Override
    public Result run(Case testCase) throws IOException, InterruptedException {
        Process process;
        Capture out;
        Capture err;
        boolean inTime;
        long millis;
        try (ProcessTree tree = start()) { // killed even after a clean exit: a child may be holding the pipes open
            long began = System.nanoTime();
            process = tree.root();
            out = new Capture(process.getInputStream(), OUTPUT_LIMIT, tree::kill);
            err = new Capture(process.getErrorStream(), STDERR_KEPT, () -> {});
            feed(process, testCase.input());
            inTime = process.waitFor(timeLimit.toNanos(), NANOSECONDS);
            millis = NANOSECONDS.toMillis(System.nanoTime() - began);
        }
        String output = out.finish();
        String stderr = err.finish();
        if (out.overflowed() || !inTime) {
            return new Result(testCase, out.overflowed() ? Verdict.OLE : Verdict.TLE, output, -1, stderr, millis);
        }
        if (ProcessTree.failedToStart(process.exitValue(), stderr)) {
            throw cannotStart(stderr);
        }
        return Result.finished(testCase, output, process.exitValue(), stderr, millis);
    }

    private ProcessTree start() throws BadInputException {
        var builder = new ProcessBuilder(command);
        String userLocale = System.getProperty("sharkyut.userLocale"); // the launcher replaced it for the JVM's sake
        if (userLocale != null) {
            builder.environment().compute("LC_ALL", (name, ours) -> userLocale.isEmpty() ? null : userLocale);
        }
        try {
            return ProcessTree.start(builder);
        } catch (IOException e) {
            throw cannotStart(String.valueOf(e.getMessage()));
        }
    }

    /** A case is far smaller than a pipe's buffer, so this returns even if the program never reads. */
    private static void feed(Process process, String input) {
        try (OutputStream stdin = process.getOutputStream()) {
            stdin.write(input.getBytes(UTF_8));
        } catch (IOException alreadyGone) {
            // Its output and exit code decide the verdict.
        }
    }

    private BadInputException cannotStart(String report) {
        String cause = report.substring(report.lastIndexOf(": ") + 1).strip();
        String hint = command.get(0).contains(" ") ? " (no shell is used: don't quote the whole command)" : "";
        return new BadInputException("cannot start '" + command.get(0) + "': " + cause + hint);
    }
}
