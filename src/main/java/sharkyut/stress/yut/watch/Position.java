package sharkyut.stress.yut.watch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A position of the real game, or one that a program comes to by a choice that the rules forbid.
 *
 * @param turn how many rolls have been played
 * @param line the pieces that were chosen, from 0, as far as the first forbidden choice
 */
record Position(int turn, List<Square> squares, int total, List<Integer> line, Breach breach) {
    static final Position START = new Position(0, Collections.nCopies(4, Square.START), 0, List.of(), Breach.NONE);

    /** The first forbidden choice on the way here. */
    enum Breach {
        NONE,
        /** A blocked piece moves all the same. */
        COLLISION,
        /** A blocked piece stays, and the roll is spent. */
        SPENT_ROLL,
        FINISHED_PIECE,
        /** A roll is passed over, as when a program adds up one piece's points before another's. */
        OUT_OF_TURN
    }

    boolean isReal() {
        return breach == Breach.NONE;
    }

    boolean isForbidden() {
        return !isReal() && breach != Breach.OUT_OF_TURN;
    }

    /** Many programs add a move's points first, and then find that it is forbidden. */
    boolean isPastItsBreach() {
        return !isReal() && turn > line.size();
    }

    /** The same for positions that differ only in which piece is which. */
    Object identity() {
        return List.of(turn, squares.stream().map(Square::name).sorted().toList(), breach, isReal() ? 0 : line.size());
    }

    /** Where the next move that scores can lead. A total does not show the choices before it that score nothing. */
    Stream<Position> scoring(int[] rolls) {
        if (turn == rolls.length) {
            return Stream.empty();
        }
        return distinct(next(rolls[turn]).stream()).stream()
                .flatMap(next -> next.total > total ? Stream.of(next) : next.scoring(rolls));
    }

    static List<Position> distinct(Stream<Position> positions) {
        Map<Object, Position> first = new LinkedHashMap<>();
        positions.forEachOrdered(position -> first.putIfAbsent(position.identity(), position));
        return List.copyOf(first.values());
    }

    private List<Position> next(int roll) {
        List<Position> next = new ArrayList<>();
        for (int piece = 0; piece < squares.size(); piece++) {
            Square from = squares.get(piece);
            Square to = from.after(roll);
            if (from.isFinish()) {
                next.add(after(piece, from, Breach.FINISHED_PIECE));
            } else if (squares.stream().anyMatch(other -> other.blocks(to))) {
                next.add(after(piece, to, Breach.COLLISION));
                next.add(after(piece, from, Breach.SPENT_ROLL));
            } else {
                next.add(after(piece, to, Breach.NONE));
            }
        }
        next.add(after(0, squares.get(0), Breach.OUT_OF_TURN));
        return next;
    }

    private Position after(int piece, Square to, Breach how) {
        List<Square> moved = new ArrayList<>(squares);
        moved.set(piece, to);
        int points = to.equals(squares.get(piece)) ? 0 : to.points();
        List<Integer> longer = Stream.concat(line.stream(), Stream.of(piece)).toList();
        return new Position(turn + 1, moved, total + points, isReal() ? longer : line, isReal() ? how : breach);
    }
}
