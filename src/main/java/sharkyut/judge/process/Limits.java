package sharkyut.judge.process;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** What one run may use, by the clock, on the processor and in memory. */
public record Limits(Duration time, Duration cpu, long kilobytes) {
    /** However little time the judge gave, a run may go on for this long, so that its answer is seen. */
    public static final Duration LET_FINISH = Duration.ofSeconds(10);

    /** A run is stopped by the clock: at this many times its processor limit, or LET_FINISH if later. */
    private static final int BACKSTOP = 3;

    /** What a sanitizer or a debugger may need besides the program's own. */
    private static final long TOOL_KILOBYTES = 1 << 20;

    public static Limits of(Duration time) {
        return of(time, Long.MAX_VALUE / 2);
    }

    /** Limits the time by the clock alone. */
    public static Limits of(Duration time, long kilobytes) {
        return new Limits(time, allCores(time), kilobytes);
    }

    /** Limits the time on the processor. A run that is past it is still let finish, up to a limit by the clock. */
    public static Limits ofCpu(Duration cpu, long kilobytes) {
        return new Limits(Collections.max(List.of(cpu.multipliedBy(BACKSTOP), LET_FINISH)), cpu, kilobytes);
    }

    /** Returns more processor time than any run can use in this much real time. */
    static Duration allCores(Duration time) {
        return time.plusSeconds(1).multipliedBy(Runtime.getRuntime().availableProcessors());
    }

    public static boolean canMeasureMemory() {
        return Proc.EXISTS;
    }

    public Limits atMost(Duration most) {
        return most.compareTo(time) < 0 ? new Limits(most, cpu, kilobytes) : this;
    }

    /** The limits for a run that need only show whether it passes, and not what it would answer in the end. */
    public Limits impatient() {
        return atMost(Collections.max(List.of(cpu, LET_FINISH)));
    }

    public Limits forTool(Duration toolTime) {
        return of(toolTime, kilobytes + TOOL_KILOBYTES);
    }
}
