package sharkyut.judge.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What a run has used so far. It is sampled, as a process's figures are gone once it has exited. */
final class Meter {
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    /** Reading the processor time goes through all processes, so it is done only this often. */
    private static final Duration CPU_LOOK = Duration.ofMillis(100);

    /** A wait that took longer than this was a suspension (Ctrl-Z, a laptop's lid), and is not the program's time. */
    private static final long LONGEST_CHARGE = MILLISECONDS.toNanos(500);

    Duration elapsed = Duration.ZERO;
    long kilobytes;

    private final Supplier<Optional<Duration>> cpuTime;
    private Duration nextCpuLook = CPU_LOOK;
    private Optional<Duration> cpu = Optional.empty();
    private Duration lastWorked = Duration.ZERO;

    Meter(Supplier<Optional<Duration>> cpuTime) {
        this.cpuTime = cpuTime;
    }

    void add(long nanos, long peakKilobytes) {
        elapsed = elapsed.plusNanos(Math.min(nanos, LONGEST_CHARGE));
        kilobytes = Math.max(kilobytes, peakKilobytes);
        if (elapsed.compareTo(nextCpuLook) > 0) {
            nextCpuLook = elapsed.plus(CPU_LOOK);
            // No run can have used more than all the cores, though Wine may report that it has.
            Optional<Duration> seen =
                    cpuTime.get().map(used -> Collections.min(List.of(used, elapsed.multipliedBy(CORES))));
            lastWorked = seen.equals(cpu) ? lastWorked : elapsed;
            cpu = seen;
        }
    }

    /** Where the system gives no time on the processor, the clock stands for it. */
    boolean isSlow(Limits limits) {
        return cpu.orElse(elapsed).compareTo(limits.cpu()) > 0;
    }

    Execution.Usage usage(Limits limits) {
        long millis = Math.min(elapsed.toMillis(), limits.time().toMillis());
        long cpuMillis = cpu.map(Duration::toMillis).orElse(0L);
        boolean keptWorking = lastWorked.toMillis() > millis / 2;
        boolean wasStarved = keptWorking && !isSlow(limits) && cpuMillis < 0.9 * millis;
        return new Execution.Usage(millis, cpuMillis, kilobytes, cpu.isEmpty() || wasStarved);
    }
}
