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
import sharkyut.puzzle.Variant;

/** Looks for a smaller game on which the program fails in the same way. */
record Shortening(Puzzle puzzle, Session session, Probes probes) {
    /** More runs would find a rare mistake on a smaller game, and take time from the watcher. */
    private static final int MOST_RUNS = 60;

    private static final int RUNS_A_SIZE = 10;
    private static final int CANDIDATES = 6000;

    /** A time-out costs too much to repeat. Where the mistakes are known, their model picks the games that fail. */
    Optional<Result> simplerThan(Failure failure, Names names) throws IOException {
        int size = size(failure.result().testCase());
        if (size <= 1 || failure.result().hitALimit()) {
            return Optional.empty();
        }
        Predicate<Result> fails = result -> result.verdict() == failure.result().verdict()
                && !result.isRightAt(failure.place())
                && result.numbers().isEmpty() == failure.result().numbers().isEmpty();
        Variant model = puzzle.under(names.edits());
        Stream<Case> known = session.results().stream().filter(fails).map(Result::testCase);
        Stream<Case> fresh = Stream.generate(probes::uniform)
                .limit(CANDIDATES)
                .filter(probe -> !names.isWhole() || model.answer(probe.numbers()) != probe.answer());
        SortedMap<Integer, List<Case>> bySize = Stream.concat(known, fresh)
                .collect(Collectors.groupingBy(this::size, TreeMap::new, Collectors.toList()));
        int runs = 0;
        for (List<Case> games : bySize.headMap(size).values()) {
            for (Case game : games.subList(0, Math.min(games.size(), RUNS_A_SIZE))) {
                if ((runs++ < MOST_RUNS || !session.isNew(game)) && fails.test(session.run(game))) {
                    return Optional.of(session.run(game)).filter(fails);
                }
            }
        }
        return Optional.empty();
    }

    private int size(Case game) {
        return puzzle.size(game.numbers());
    }
}
