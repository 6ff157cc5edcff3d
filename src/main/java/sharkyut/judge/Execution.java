package sharkyut.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One run of a command, to its end or to a limit.
 *
 * @param limitHit TLE or OLE, if it had to be stopped
 * @param stderr its last 128 KiB
 */
record Execution(@Nullable Verdict limitHit, int exitCode, String stdout, String stderr, long millis) {
    static final int OUTPUT_LIMIT = 1024 * 1024;

    private static final int STDERR_KEPT = 128 * 1024;
    private static final long LONGEST_WAIT = MILLISECONDS.toNanos(20);

    /** A wait that took longer than this was a suspension (Ctrl-Z, a laptop's lid), and is not the program's time. */
    private static final long LONGEST_CHARGE = MILLISECONDS.toNanos(500);

    /** After a burst of output more is likely at once, and a wait would stall the program on a full pipe. */
    private static final long ALERT = MILLISECONDS.toNanos(2);

    private static final int BURST = 1024;

    @SuppressWarnings("ThreadPriorityCheck") // while alert it does not sleep, so it yields to the program
    static Execution of(ProcessBuilder command, String input, Duration limit, OutputStream log) throws IOException {
        Capture out;
        Capture err;
        Process process;
        boolean ended = false;
        long elapsed = 0;
        try (ProcessTree tree = ProcessTree.start(command)) { // killed even after a clean exit: children may be left
            process = tree.root();
            out = new Capture(process.getInputStream(), OUTPUT_LIMIT, OutputStream.nullOutputStream());
            err = new Capture(process.getErrorStream(), STDERR_KEPT, log);
            feed(process, input);
            long lastBurst = -ALERT;
            while (!ended && elapsed < limit.toNanos() && !out.overflowed()) {
                long began = System.nanoTime();
                long quiet = elapsed - lastBurst;
                ended = process.waitFor(quiet < ALERT ? 0 : Math.min(2 * quiet, LONGEST_WAIT), NANOSECONDS);
                if (!ended && out.drain() + err.drain() >= BURST) {
                    lastBurst = elapsed;
                }
                Thread.yield();
                elapsed += Math.min(System.nanoTime() - began, LONGEST_CHARGE);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        String stdout = out.finish();
        Verdict limitHit = out.overflowed() ? Verdict.OLE : ended ? null : Verdict.TLE;
        int exitCode = limitHit == null ? process.exitValue() : -1;
        return new Execution(limitHit, exitCode, stdout, err.finish(), NANOSECONDS.toMillis(elapsed));
    }

    /** A case is far smaller than a pipe's buffer, so this returns even if the program never reads. */
    private static void feed(Process process, String input) {
        try (OutputStream stdin = process.getOutputStream()) {
            stdin.write(input.getBytes(UTF_8));
        } catch (IOException alreadyGone) {
            // Its output and exit code decide the verdict.
        }
    }
}
