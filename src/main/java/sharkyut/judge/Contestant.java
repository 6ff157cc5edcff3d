package sharkyut.judge;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;

/** Something that answers cases. It is called from several threads at once. */
public interface Contestant {
    Result run(Case testCase) throws IOException, InterruptedException;

    /** One that runs inside this JVM, with no limits. */
    static Contestant of(ToIntFunction<int[]> solver) {
        return testCase -> {
            long began = System.nanoTime();
            String output = String.valueOf(solver.applyAsInt(testCase.numbers()));
            return Result.finished(testCase, output, 0, "", TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began));
        };
    }
}
