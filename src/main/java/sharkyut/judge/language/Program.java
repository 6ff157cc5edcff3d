package sharkyut.judge.language;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.process.Execution;
import sharkyut.judge.process.Limits;

/** Something that answers an input. It is run from several threads at once. */
public interface Program {
    /** If the input is null, stdin stays open and silent. All of stderr is copied to the log. */
    Execution run(@Nullable String input, Limits limits, OutputStream log) throws IOException;

    /** What the language's own tools say of a run that failed with this stderr or at a limit, the surest first. */
    default List<Fault> faults(String input, String stderr, boolean wasStopped, Limits limits) throws IOException {
        return List.of();
    }

    /** Makes a program that runs inside this JVM, with no limits. */
    static Program of(ToIntFunction<int[]> solver) {
        return (input, limits, log) -> {
            long began = System.nanoTime();
            int[] numbers = Stream.of(String.valueOf(input).strip().split("\\s"))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            String answer = String.valueOf(solver.applyAsInt(numbers));
            return new Execution(
                    Execution.Ending.EXIT,
                    0,
                    answer,
                    "",
                    Execution.Usage.of(NANOSECONDS.toMillis(System.nanoTime() - began), 0));
        };
    }
}
