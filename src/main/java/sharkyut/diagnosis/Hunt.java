package sharkyut.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.Case;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Puzzle;

/** The search for a first failure: the bundled suite, then hard and uniform cases by turns. */
final class Hunt {
    private final Judge judge;
    private final Evidence evidence;
    private final Iterator<Case> cases;
    private @Nullable Result failure;
    private long count;

    Hunt(Puzzle puzzle, List<Case> suite, long seed, Judge judge, Evidence evidence) {
        this.judge = judge;
        this.evidence = evidence;
        var generator = new Generator(puzzle, seed);
        Stream<Case> generated = Stream.iterate(true, hard -> !hard)
                .map(hard -> Case.solved(puzzle, "", hard ? generator.hard() : generator.uniform()));
        cases = Stream.concat(suite.stream(), generated).iterator();
    }

    /**
     * The cases that expose the known mistakes lead. The order is stored, since a seed must go on repeating its hunt.
     */
    static List<Case> inOrder(Puzzle puzzle, List<Case> suite) throws IOException {
        List<String> names = IOUtils.toString(Hunt.class.getResource("hunt-" + puzzle.name() + ".txt"), UTF_8)
                .lines()
                .toList();
        return suite.stream()
                .sorted(Comparator.comparing(testCase -> names.indexOf(testCase.name()), Integer::compareUnsigned))
                .toList();
    }

    /** Goes on to the next result that is not fine, for at most so many cases and so long. */
    @Nullable
    Result next(long mostCases, Duration mostTime, Predicate<Result> fine, LongConsumer progress) throws IOException {
        long began = System.nanoTime();
        failure = null;
        Iterator<Case> limited = Stream.generate(cases::next).limit(mostCases).iterator();
        judge.run(limited, fine, result -> {
            evidence.add(result);
            failure = fine.test(result) && result.otherRun() == null ? null : result;
            progress.accept(failure == null ? ++count : count);
            return failure == null && System.nanoTime() - began < mostTime.toNanos();
        });
        return failure;
    }
}
