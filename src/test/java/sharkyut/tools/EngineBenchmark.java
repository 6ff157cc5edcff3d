package sharkyut.tools;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import sharkyut.puzzle.Solver;
import sharkyut.support.Subject;

/** Time and allocation for one uniform random case: each engine beside its plain reference. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 2)
@Fork(2)
public class EngineBenchmark {
    /** Too many for the branch predictor to learn by heart. */
    private static final int CASES = 1 << 16;

    @Param
    public Subject subject;

    private int[][] cases;
    private Solver solver;
    private int next;

    public static void main(String[] args) throws RunnerException {
        new Runner(new OptionsBuilder().addProfiler(GCProfiler.class).build()).run();
    }

    @Setup
    public void setUp() {
        var random = new Random(1);
        cases = Stream.generate(() -> subject.uniform.apply(random))
                .limit(CASES)
                .toArray(int[][]::new);
        solver = subject.puzzle.newSolver();
    }

    @Benchmark
    public int engine() {
        return solver.solve(cases[next++ & (CASES - 1)]).answer();
    }

    @Benchmark
    public int reference() {
        return subject.reference.applyAsInt(cases[next++ & (CASES - 1)]);
    }
}
