package sharkyut.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import sharkyut.judge.Case;
import sharkyut.judge.Result;
import sharkyut.judge.Suite;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Puzzle;

/** The search for a first failure: the bundled suite, then hard and uniform cases by turns. */
record Hunt(Plan plan, List<Case> suite, Session session) {
    /** How many cases it has run, whether its time ran out, and the most that a run of it has used. */
    record Tally(long cases, boolean cutShort, long millis, long kilobytes) {
        static final Tally NONE = new Tally(0, false, 0, 0);

        Tally plus(Result result) {
            return new Tally(
                    cases + 1, cutShort, Math.max(millis, result.millis()), Math.max(kilobytes, result.kilobytes()));
        }
    }

    /**
     * The cases that expose the known mistakes lead. The order is stored, since a seed must go on repeating its hunt.
     */
    static List<Case> suite(Puzzle puzzle) throws IOException {
        List<String> names = IOUtils.toString(Hunt.class.getResource("hunt-" + puzzle.name() + ".txt"), UTF_8)
                .lines()
                .toList();
        Comparator<Case> unlistedLast = Comparator.comparing(testCase -> !names.contains(testCase.name()));
        return Suite.bundled(puzzle).stream()
                .sorted(unlistedLast.thenComparing(testCase -> names.indexOf(testCase.name())))
                .toList();
    }

    /** The first result that is not fine. It starts at least one case, and none once the time is over. */
    Optional<Result> run(long mostCases, Duration time, Predicate<Result> fine) throws IOException {
        var generator = new Generator(plan.puzzle(), plan.seed());
        Stream<Case> generated = Stream.iterate(true, hard -> !hard)
                .map(hard -> Case.solved(plan.puzzle(), "", hard ? generator.hard() : generator.uniform()));
        Iterator<Case> cases = Stream.concat(suite.stream(), generated).iterator();
        BooleanSupplier over = session.alarm(time);
        Stream<Case> limited = LongStream.range(0, mostCases)
                .takeWhile(count -> count == 0 || !over.getAsBoolean())
                .mapToObj(count -> cases.next());
        return session.runUntilSurprise(limited.iterator(), fine);
    }

    /** A pass must not leave out the samples, however short the hunt was. */
    Optional<Result> unseenSamples() throws IOException {
        return session.runUntilSurprise(
                suite.stream().filter(Case::isSample).filter(session::isNew).iterator(), Result::passed);
    }
}
