package sharkyut.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.OutputStream;

/**
 * One run of a command, to its end or to a limit.
 *
 * @param stderr its last 128 KiB
 */
public record Execution(Ending ending, int exitCode, String stdout, String stderr, Usage usage) {
    /** By itself, though perhaps past its time on the processor, or at which limit. */
    public enum Ending {
        EXIT,
        SLOW_EXIT,
        TIME,
        OUTPUT,
        MEMORY
    }

    /** The time that passed, and the time on the processor and the resident memory that were seen, or 0. */
    public record Usage(long millis, long cpuMillis, long kilobytes) {}

    static final int OUTPUT_LIMIT = 1024 * 1024;
    private static final int STDERR_KEPT = 128 * 1024;
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    /** Memory is gone once a process exits, so it is looked at often: this many times as the run's age doubles. */
    private static final int LOOKS = 16;

    private static final long SHORTEST_WAIT = 500_000;
    private static final long LONGEST_WAIT = MILLISECONDS.toNanos(20);

    /** A look at the time on the processor goes through all processes, so it is taken only this often. */
    private static final long CPU_LOOK = MILLISECONDS.toNanos(100);

    /** A wait that took longer than this was a suspension (Ctrl-Z, a laptop's lid), and is not the program's time. */
    private static final long LONGEST_CHARGE = MILLISECONDS.toNanos(500);

    /** After this many bytes at once a long wait would stall the program. Near the memory limit it could miss that. */
    private static final int BURST = 1024;

    static Execution of(ProcessTree tree, Limits limits, OutputStream log) throws IOException, InterruptedException {
        Process process = tree.root();
        var out = new Capture(process.getInputStream(), OUTPUT_LIMIT, OutputStream.nullOutputStream());
        var err = new Capture(process.getErrorStream(), STDERR_KEPT, log);
        boolean ended = false;
        long elapsed = 0;
        long cpu = 0;
        long peak = 0;
        try (tree) {
            for (long lastBurst = 0, looks = 1;
                    !ended && elapsed < limits.time().toNanos() && !out.overflowed() && peak <= limits.kilobytes(); ) {
                long began = System.nanoTime();
                peak = Math.max(peak, Proc.peakKilobytes(process.pid()));
                if (elapsed > looks * CPU_LOOK) {
                    // No run can have used more than all the cores, though Wine may report that it has.
                    cpu = Math.min(tree.cpuMillis(), NANOSECONDS.toMillis(elapsed) * CORES);
                    looks++;
                }
                lastBurst = out.drain() + err.drain() >= BURST || peak > limits.kilobytes() * 0.9 ? elapsed : lastBurst;
                ended = process.waitFor(
                        Math.min(SHORTEST_WAIT + (elapsed - lastBurst) / LOOKS, LONGEST_WAIT), NANOSECONDS);
                elapsed += Math.min(System.nanoTime() - began, LONGEST_CHARGE);
            }
        }
        String stdout = out.finish();
        Ending ending = !ended ? Ending.TIME : cpu > limits.cpu().toMillis() ? Ending.SLOW_EXIT : Ending.EXIT;
        if (out.overflowed() || peak > limits.kilobytes()) {
            ending = out.overflowed() ? Ending.OUTPUT : Ending.MEMORY;
        }
        int exitCode = ending == Ending.EXIT || ending == Ending.SLOW_EXIT ? process.exitValue() : -1;
        long millis = Math.min(NANOSECONDS.toMillis(elapsed), limits.time().toMillis());
        return new Execution(ending, exitCode, stdout, err.finish(), new Usage(millis, cpu, peak));
    }
}
