package sharkyut.judge;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;

/** Something that answers cases. It is called from several threads at once. */
public interface Contestant {
    /** Answers within the time limit, and copies all of its stderr to the log. */
    Result run(Case testCase, Duration limit, OutputStream log) throws IOException;

    /** One that runs inside this JVM, with no limits. */
    static Contestant of(ToIntFunction<int[]> solver) {
        return (testCase, limit, log) -> {
            long began = System.nanoTime();
            String output = String.valueOf(solver.applyAsInt(testCase.numbers()));
            long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
            return Result.of(testCase, new Execution(null, 0, output, "", millis));
        };
    }
}
