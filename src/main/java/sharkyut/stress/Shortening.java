package sharkyut.stress;

import java.io.IOException;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.judge.Result;
import sharkyut.puzzle.Generator;

/** Looks for a small game on which the program fails in the same way. */
record Shortening(Rulebook rulebook, Session session, Generator generator) {
    /** More runs than this would find a rare mistake on a smaller game, but take time from the watch. */
    private static final int MOST_RUNS = 80;

    // Games are tried in classes of size that grow by this factor. Finer classes would not reach the large games.
    private static final double GROWTH = 1.3;
    private static final int RUNS_A_CLASS = 10;

    private static final int CANDIDATES = 4000;

    /** Tries the wanted games, the smallest first. It gives up at a run that meets a limit, as those take long. */
    Optional<Result> like(Failure failure, Predicate<int[]> wanted) throws IOException {
        Predicate<Result> fails = result -> result.verdict() == failure.result().verdict()
                && !result.isRightAt(failure.place())
                && result.numbers().isEmpty() == failure.result().numbers().isEmpty();
        Stream<Case> games = Stream.generate(generator::uniform)
                .limit(CANDIDATES)
                .filter(wanted)
                .collect(Collectors.groupingBy(
                        game -> (int) (StrictMath.log(rulebook.size(game)) / StrictMath.log(GROWTH)),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .flatMap(alike -> alike.stream().limit(RUNS_A_CLASS))
                .map(numbers -> Case.solved(rulebook.puzzle(), "", numbers));
        return session.runUntilSurprise(
                        games.limit(MOST_RUNS), fails.or(Result::wasStopped).negate())
                .filter(result -> result.otherRun() == null && fails.test(result));
    }
}
