package sharkyut.process;

import java.time.Duration;

/** What one run may use. It is stopped at the time or the memory, and let finish past the time on the processor. */
public record Limits(Duration time, Duration cpu, long kilobytes) {
    /** What a sanitizer or a debugger may need besides the program's own. */
    private static final long TOOL_KILOBYTES = 1 << 20;

    public static Limits of(Duration time) {
        return of(time, Long.MAX_VALUE / 2);
    }

    /** With as much of the processor as can be used in that time. */
    public static Limits of(Duration time, long kilobytes) {
        return new Limits(
                time, time.plusSeconds(1).multipliedBy(Runtime.getRuntime().availableProcessors()), kilobytes);
    }

    public static boolean canMeasureMemory() {
        return Proc.EXISTS;
    }

    public Limits atMost(Duration most) {
        return most.compareTo(time) < 0 ? new Limits(most, cpu, kilobytes) : this;
    }

    public Limits forTool(Duration toolTime) {
        return of(toolTime, kilobytes + TOOL_KILOBYTES);
    }
}
