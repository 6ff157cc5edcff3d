package sharkyut.diagnosis;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.judge.Result;
import sharkyut.puzzle.Puzzle;

/** Looks for a smaller game on which the program fails in the same way. */
record Shortening(Puzzle puzzle, Session session, Probes probes) {
    /** More runs would find a rare mistake on a smaller game, and take time from the watcher. */
    private static final int MOST_RUNS = 80;

    private static final int RUNS_A_CLASS = 10;

    /** Games are tried in classes, each this much larger than the one before. */
    private static final double GROWTH = 1.3;

    private static final int CANDIDATES = 4000;

    /** A time-out costs too much to repeat, or to meet twice. */
    Optional<Result> simplerThan(Failure failure) throws IOException {
        int size = size(failure.result().testCase());
        if (size == 0 || failure.result().hitALimit()) {
            return Optional.empty();
        }
        Predicate<Result> fails = result -> result.verdict() == failure.result().verdict()
                && !result.isRightAt(failure.place())
                && result.numbers().isEmpty() == failure.result().numbers().isEmpty();
        SortedMap<Integer, List<Case>> bySize = Stream.generate(probes::uniform)
                .limit(CANDIDATES)
                .collect(Collectors.groupingBy(this::size, TreeMap::new, Collectors.toList()));
        Stream<Case> games = bySize.headMap(size).values().stream()
                .flatMap(alike -> alike.stream().limit(RUNS_A_CLASS));
        return session.runUntilSurprise(
                        games.limit(MOST_RUNS).iterator(),
                        fails.or(Result::hitALimit).negate())
                .filter(result -> result.otherRun() == null && fails.test(result));
    }

    /** Its class, from 0. */
    private int size(Case game) {
        return (int) (StrictMath.log(puzzle.size(game.numbers())) / StrictMath.log(GROWTH));
    }
}
