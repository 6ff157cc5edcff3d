package sharkyut.stress.yut.watch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sharkyut.yut.game.Routes;
import sharkyut.yut.game.YutRules;

/**
 * A position of the real game, or one that a program comes to by a choice that the rules forbid.
 *
 * @param turn how many rolls have been played
 * @param line the pieces that were chosen, from 0, as far as the first forbidden choice
 */
record Position(int turn, List<Integer> squares, int total, List<Integer> line, Breach breach) {
    static final Position START = new Position(0, Collections.nCopies(4, Routes.START), 0, List.of(), Breach.NONE);

    /** The first forbidden choice on the way here. All but a collision use up a roll for no points. */
    enum Breach {
        NONE,
        COLLISION,
        BLOCKED_PIECE,
        FINISHED_PIECE,
        /** No piece is to blame, as when a program adds up one piece's points before another's. */
        OUT_OF_TURN
    }

    boolean isReal() {
        return breach == Breach.NONE;
    }

    boolean isForbidden() {
        return !isReal() && breach != Breach.OUT_OF_TURN;
    }

    /** Where the next move that scores can lead. A total does not show the choices before it that score nothing. */
    Stream<Position> scoring(int[] rolls) {
        if (turn == rolls.length) {
            return Stream.empty();
        }
        return next(rolls[turn]).stream().flatMap(next -> next.total > total ? Stream.of(next) : next.scoring(rolls));
    }

    /** Keeps the first of the positions that differ only in which piece is which. */
    static List<Position> distinct(Stream<Position> positions) {
        Map<Object, Position> first = new LinkedHashMap<>();
        positions.forEachOrdered(position -> first.putIfAbsent(position.identity(), position));
        return List.copyOf(first.values());
    }

    private Object identity() {
        return List.of(turn, squares.stream().map(Routes.NAMES::get).sorted().toList(), breach, line.size());
    }

    private List<Position> next(int roll) {
        List<Position> next = new ArrayList<>();
        for (int piece = 0; piece < squares.size(); piece++) {
            int from = squares.get(piece);
            int to = YutRules.REAL.landing[roll][from];
            if (Routes.has(Routes.FINISH, from)) {
                next.add(after(piece, from, Breach.FINISHED_PIECE));
            } else if (squares.stream().anyMatch(other -> Routes.has(YutRules.REAL.blockers[to], other))) {
                next.add(after(piece, to, Breach.COLLISION));
                next.add(after(piece, from, Breach.BLOCKED_PIECE));
            } else {
                next.add(after(piece, to, Breach.NONE));
            }
        }
        next.add(after(0, squares.get(0), Breach.OUT_OF_TURN));
        return distinct(next.stream());
    }

    private Position after(int piece, int to, Breach how) {
        List<Integer> moved = new ArrayList<>(squares);
        moved.set(piece, to);
        int points = to == squares.get(piece) ? 0 : Routes.POINTS[to];
        List<Integer> longer = Stream.concat(line.stream(), Stream.of(piece)).toList();
        return new Position(turn + 1, moved, total + points, isReal() ? longer : line, isReal() ? how : breach);
    }
}
