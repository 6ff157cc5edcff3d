package sharkyut.judge.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Optional;

/**
 * One run of a command, to its end or to a limit.
 *
 * @param stderr its last 128 KiB
 */
public record Execution(Ending ending, int exitCode, String stdout, String stderr, Usage usage) {
    /** How a run ended: by itself, by itself but past its time on the processor, or stopped at one of the limits. */
    public enum Ending {
        EXIT,
        SLOW_EXIT,
        TIME,
        OUTPUT,
        MEMORY
    }

    /**
     * The time that passed, and the time on the processor and the resident memory that were seen, or 0.
     *
     * @param mayBeStarved it kept working but was kept waiting for the processor, or the system does not tell
     */
    public record Usage(long millis, long cpuMillis, long kilobytes, boolean mayBeStarved) {
        public static Usage of(long millis, long cpuMillis) {
            return new Usage(millis, cpuMillis, 0, false);
        }

        /** Whether the system gave no time on the processor, as macOS does not, so that the clock stands for it. */
        public boolean isByClock() {
            return cpuMillis == 0 && mayBeStarved;
        }

        /** The time that counts against the judge's limit. */
        public long chargedMillis() {
            return isByClock() ? millis : cpuMillis;
        }
    }

    static final int OUTPUT_LIMIT = 1024 * 1024;
    private static final int STDERR_KEPT = 128 * 1024;

    /** Memory cannot be read after the exit, so the wait between looks is only this fraction of the run's age. */
    private static final int LOOKS = 16;

    private static final long SHORTEST_WAIT = 500_000;
    private static final long LONGEST_WAIT = MILLISECONDS.toNanos(20);

    /** After this many bytes at once the waits become short again, or a full pipe would stall the program. */
    private static final int BURST = 1024;

    static Execution of(ProcessTree tree, Limits limits, Charset encoding, OutputStream log)
            throws IOException, InterruptedException {
        Process process = tree.root();
        var out = new Capture(process.getInputStream(), OUTPUT_LIMIT, OutputStream.nullOutputStream());
        var err = new Capture(process.getErrorStream(), STDERR_KEPT, log);
        var meter = new Meter(tree::cpuTime);
        long lastBurst = 0;
        boolean ended = false;
        try (tree) {
            while (!ended && limitMet(limits, meter, out).isEmpty()) {
                long began = System.nanoTime();
                long peak = tree.peakKilobytes();
                if (out.drain() + err.drain() >= BURST || peak > limits.kilobytes() * 0.9) {
                    lastBurst = meter.elapsed.toNanos();
                }
                long wait = SHORTEST_WAIT + (meter.elapsed.toNanos() - lastBurst) / LOOKS;
                ended = process.waitFor(Math.min(wait, LONGEST_WAIT), NANOSECONDS);
                meter.add(System.nanoTime() - began, peak);
            }
        }
        String stdout = out.finish(encoding);
        Optional<Ending> stop = limitMet(limits, meter, out);
        if (stop.isPresent() && (!ended || stop.get() != Ending.TIME)) {
            return new Execution(stop.get(), -1, stdout, err.finish(encoding), meter.usage(limits));
        }
        Ending exit = meter.isSlow(limits) ? Ending.SLOW_EXIT : Ending.EXIT;
        return new Execution(exit, process.exitValue(), stdout, err.finish(encoding), meter.usage(limits));
    }

    private static Optional<Ending> limitMet(Limits limits, Meter meter, Capture out) {
        if (out.overflowed()) {
            return Optional.of(Ending.OUTPUT);
        }
        if (meter.kilobytes > limits.kilobytes()) {
            return Optional.of(Ending.MEMORY);
        }
        return meter.elapsed.compareTo(limits.time()) >= 0 ? Optional.of(Ending.TIME) : Optional.empty();
    }
}
