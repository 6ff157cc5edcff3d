package sharkyut.process;

import java.time.Duration;

/** What one run may use: wall time, and resident memory. */
public record Limits(Duration time, long kilobytes) {
    public static final long ANY_MEMORY = Long.MAX_VALUE / 2;

    /** What a sanitizer or a debugger may need besides the program's own. */
    private static final long TOOL_KILOBYTES = 1 << 20;

    public static Limits of(Duration time) {
        return new Limits(time, ANY_MEMORY);
    }

    public static boolean canMeasureMemory() {
        return Proc.EXISTS;
    }

    public Limits atMost(Duration most) {
        return most.compareTo(time) < 0 ? new Limits(most, kilobytes) : this;
    }

    public Limits forTool(Duration toolTime) {
        return new Limits(toolTime, kilobytes + TOOL_KILOBYTES);
    }
}
