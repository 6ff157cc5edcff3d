package sharkyut.puzzle;

/** A plain model of a puzzle's rules, right or wrong. */
public interface Rules {
    /** The position before the first move. */
    Position start(int[] numbers);

    /** Where the first of the best lines ends. */
    default Position bestEnd(int[] numbers) {
        Position start = start(numbers);
        return bestEnd(start, start);
    }

    default int answer(int[] numbers) {
        return bestEnd(numbers).score();
    }

    private static Position bestEnd(Position position, Position bestBefore) {
        Position best = position.score() > bestBefore.score() ? position : bestBefore;
        if (position.ceiling() > best.score()) {
            for (Position next : position.next()) {
                best = bestEnd(next, best);
            }
        }
        return best;
    }
}
