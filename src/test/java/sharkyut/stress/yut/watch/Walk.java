package sharkyut.stress.yut.watch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * The moves of one piece from the start.
 *
 * @param worth how much they are wanted
 */
record Walk(List<Move> moves, Square end, int worth) {
    /** A program plays on from nothing that happens in the tenth turn, so whatever is to be seen happens in these. */
    static final int TURNS = 9;

    static final int HIGHEST_ROLL = 5;

    record Move(Square from, int roll) {}

    /** For each square that so many rolls can lead to, the walk there whose moves are most wanted. */
    static Map<Square, Walk> best(int rolls, ToIntFunction<Move> wanted) {
        if (rolls == 0) {
            return Map.of(Square.START, new Walk(List.of(), Square.START, 0));
        }
        Map<Square, Walk> best = new LinkedHashMap<>();
        for (Walk walk : best(rolls - 1, wanted).values()) {
            for (int roll = 1; roll <= HIGHEST_ROLL && !walk.end.isFinish(); roll++) {
                var move = new Move(walk.end, roll);
                List<Move> moves =
                        Stream.concat(walk.moves.stream(), Stream.of(move)).toList();
                var longer = new Walk(moves, walk.end.after(roll), walk.worth + wanted.applyAsInt(move));
                best.merge(longer.end, longer, (first, other) -> other.worth > first.worth ? other : first);
            }
        }
        return best;
    }

    List<Integer> rolls() {
        return moves.stream().map(Move::roll).toList();
    }
}
