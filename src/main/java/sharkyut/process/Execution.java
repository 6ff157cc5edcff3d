package sharkyut.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a command, to its end or to a limit.
 *
 * @param stderr its last 128 KiB
 * @param kilobytes the most resident memory that it was seen to have, or 0
 */
public record Execution(Ending ending, int exitCode, String stdout, String stderr, long millis, long kilobytes) {
    /** By itself, or at which limit. */
    public enum Ending {
        EXIT,
        TIME,
        OUTPUT,
        MEMORY
    }

    static final int OUTPUT_LIMIT = 1024 * 1024;
    private static final int STDERR_KEPT = 128 * 1024;

    /** Memory is gone once a process exits, so it is looked at often: this many times as the run's age doubles. */
    private static final int LOOKS = 16;

    private static final long SHORTEST_WAIT = 500_000;
    private static final long LONGEST_WAIT = MILLISECONDS.toNanos(20);

    /** A wait that took longer than this was a suspension (Ctrl-Z, a laptop's lid), and is not the program's time. */
    private static final long LONGEST_CHARGE = MILLISECONDS.toNanos(500);

    /** After this many bytes at once more are likely, and a long wait would stall the program on a full pipe. */
    private static final int BURST = 1024;

    static Execution of(ProcessBuilder command, @Nullable String input, Limits limits, OutputStream log)
            throws IOException {
        Capture out;
        Capture err;
        Process process;
        boolean ended = false;
        long elapsed = 0;
        long peak = 0;
        try (ProcessTree tree = ProcessTree.start(command)) {
            process = tree.root();
            out = new Capture(process.getInputStream(), OUTPUT_LIMIT, OutputStream.nullOutputStream());
            err = new Capture(process.getErrorStream(), STDERR_KEPT, log);
            feed(process, input);
            long lastBurst = 0;
            while (!ended && elapsed < limits.time().toNanos() && !out.overflowed() && peak <= limits.kilobytes()) {
                long began = System.nanoTime();
                peak = Math.max(peak, Proc.peakKilobytes(process.pid()));
                lastBurst = out.drain() + err.drain() >= BURST ? elapsed : lastBurst;
                long wait = Math.min(SHORTEST_WAIT + (elapsed - lastBurst) / LOOKS, LONGEST_WAIT);
                ended = process.waitFor(wait, NANOSECONDS);
                elapsed += Math.min(System.nanoTime() - began, LONGEST_CHARGE);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        String stdout = out.finish();
        Ending ending = ended ? Ending.EXIT : Ending.TIME;
        if (out.overflowed() || peak > limits.kilobytes()) {
            ending = out.overflowed() ? Ending.OUTPUT : Ending.MEMORY;
        }
        int exitCode = ending == Ending.EXIT ? process.exitValue() : -1;
        long millis = Math.min(NANOSECONDS.toMillis(elapsed), limits.time().toMillis());
        return new Execution(ending, exitCode, stdout, err.finish(), millis, peak);
    }

    /** A case is far smaller than a pipe's buffer, so this returns even if the program never reads. */
    private static void feed(Process process, @Nullable String input) {
        if (input == null) {
            return;
        }
        try (OutputStream stdin = process.getOutputStream()) {
            stdin.write(input.getBytes(UTF_8));
        } catch (IOException alreadyGone) {
            // Its output and exit code decide the verdict.
        }
    }
}
