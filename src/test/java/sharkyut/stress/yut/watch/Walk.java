package sharkyut.stress.yut.watch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The moves of one piece from the start.
 *
 * @param worth how much they are wanted
 */
record Walk(List<Move> moves, Square end, int worth) {
    /** No game continues after the tenth turn, so whatever is to be seen happens in these. */
    static final int TURNS = 9;

    static final int HIGHEST_ROLL = 5;

    private static final Walk NONE = new Walk(List.of(), Square.START, 0);

    record Move(Square from, int roll) {}

    /** For each square that so many rolls can lead to, the walk there whose moves are most wanted. */
    static Map<Square, Walk> best(int rolls, ToIntFunction<Move> wanted) {
        if (rolls == 0) {
            return Map.of(Square.START, NONE);
        }
        Map<Square, Walk> best = new LinkedHashMap<>();
        for (Walk walk : best(rolls - 1, wanted).values()) {
            for (int roll = 1; roll <= HIGHEST_ROLL && !walk.end.isFinish(); roll++) {
                Walk longer = walk.then(roll, wanted);
                best.merge(longer.end, longer, (first, other) -> other.worth > first.worth ? other : first);
            }
        }
        return best;
    }

    /** Every walk of so many rolls. */
    static Stream<Walk> all(int rolls) {
        if (rolls == 0) {
            return Stream.of(NONE);
        }
        return all(rolls - 1)
                .filter(walk -> !walk.end.isFinish())
                .flatMap(walk -> IntStream.rangeClosed(1, HIGHEST_ROLL).mapToObj(roll -> walk.then(roll, any -> 0)));
    }

    private Walk then(int roll, ToIntFunction<Move> wanted) {
        var move = new Move(end, roll);
        List<Move> longer = Stream.concat(moves.stream(), Stream.of(move)).toList();
        return new Walk(longer, end.after(roll), worth + wanted.applyAsInt(move));
    }

    List<Integer> rolls() {
        return moves.stream().map(Move::roll).toList();
    }
}
