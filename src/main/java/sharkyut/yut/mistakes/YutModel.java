package sharkyut.yut.mistakes;

import static sharkyut.yut.mistakes.YutMistake.BLOCKED_PASSES;
import static sharkyut.yut.mistakes.YutMistake.COLLIDE_BY_NUMBER;
import static sharkyut.yut.mistakes.YutMistake.D30_D35_PER_ROUTE;
import static sharkyut.yut.mistakes.YutMistake.D30_PER_ROUTE;
import static sharkyut.yut.mistakes.YutMistake.D30_TAKES_SHORTCUT;
import static sharkyut.yut.mistakes.YutMistake.ENTRY_UNCHECKED;
import static sharkyut.yut.mistakes.YutMistake.FINISH_HOLDS_ONE;
import static sharkyut.yut.mistakes.YutMistake.ROUTES_NEVER_MERGE;
import static sharkyut.yut.mistakes.YutMistake.THIRTIES_COLLIDE;
import static sharkyut.yut.mistakes.YutMistake.TWO_40S;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sharkyut.puzzle.Position;
import sharkyut.puzzle.Rules;

/**
 * yut with any set of mistakes; with none, the real game. Like many contest solutions it lays out four whole routes,
 * and then says which of their squares are the same. Most of the mistakes are wrong answers to that question.
 */
public final class YutModel implements Rules {
    /** The game in which pieces share squares freely. */
    public static final Rules WITHOUT_BLOCKING = new YutModel(Set.of(), Blockers.NONE);

    private static final String HOME = " D25 D30 D35 40";

    /** Which pieces can stand in a move's way. */
    enum Blockers {
        NONE,
        OTHERS,
        MOVER_TOO
    }

    private final Set<YutMistake> mistakes;
    private final Blockers blockers;
    private final Map<String, Integer> identities = new HashMap<>();
    private final Square finish;
    private final Square start;

    public YutModel(Set<YutMistake> mistakes) {
        this(mistakes, Blockers.OTHERS);
    }

    YutModel(Set<YutMistake> mistakes, Blockers blockers) {
        this.mistakes = mistakes;
        this.blockers = blockers;
        finish = new Square("finish", "");
        start = route("ring", "start 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40");
        Square a = route("A", "A13 A16 A19" + HOME);
        Square b = route("B", "B22 B24" + HOME);
        Square c = route("C", "C28 C27 C26" + HOME);
        start.find("10").firstStep = a;
        start.find("20").firstStep = b;
        start.find("30").firstStep = c;
        if (mistakes.contains(D30_TAKES_SHORTCUT)) {
            List.of(a, b, c).forEach(route -> route.find("D30").firstStep = c);
        }
    }

    @Override
    public Position start(int[] rolls) {
        return new State(null, rolls, new Square[] {start, start, start, start}, 0);
    }

    private Square route(String route, String names) {
        Square head = finish;
        String[] squares = names.split(" ", -1);
        for (int i = squares.length - 1; i >= 0; i--) {
            var square = new Square(squares[i], route);
            square.next = head;
            square.firstStep = head;
            head = square;
        }
        return head;
    }

    /** Squares with equal identities block each other. */
    private String identity(String name, int points, String route) {
        boolean perRoute = switch (name) {
            case "D25", "40" -> has(ROUTES_NEVER_MERGE);
            case "D35" -> has(ROUTES_NEVER_MERGE) || has(D30_D35_PER_ROUTE);
            case "D30" -> has(ROUTES_NEVER_MERGE) || has(D30_D35_PER_ROUTE) || has(D30_PER_ROUTE);
            default -> false;
        };
        if (perRoute || (has(TWO_40S) && name.equals("40") && route.equals("ring"))) {
            return name + " by " + route;
        }
        boolean byNumber =
                has(COLLIDE_BY_NUMBER) || (points == 30 && (has(THIRTIES_COLLIDE) || has(D30_TAKES_SHORTCUT)));
        return byNumber && points > 0 ? String.valueOf(points) : name;
    }

    private boolean has(YutMistake mistake) {
        return mistakes.contains(mistake);
    }

    private final class Square {
        final String name;
        final int points;
        final int identity;
        Square next = this;
        Square firstStep = this;

        Square(String name, String route) {
            this.name = name;
            points = Integer.parseInt("0" + name.replaceAll("\\D", ""));
            identity = identities.computeIfAbsent(identity(name, points, route), unknown -> identities.size());
        }

        Square find(String wanted) {
            return name.equals(wanted) ? this : next.find(wanted);
        }

        Square after(int roll) {
            return roll == 1 ? firstStep : after(roll - 1).next;
        }
    }

    private final class State implements Position {
        private final @Nullable State previous;
        private final int[] rolls;
        private final Square[] pieces;
        private final int turn;
        private final int total;

        State(@Nullable State previous, int[] rolls, Square[] pieces, int total) {
            this.previous = previous;
            this.rolls = rolls;
            this.pieces = pieces;
            this.turn = previous == null ? 0 : previous.turn + 1;
            this.total = total;
        }

        @Override
        public List<Position> next() {
            List<Position> next = new ArrayList<>(pieces.length);
            for (int piece = 0; piece < pieces.length && turn < rolls.length; piece++) {
                Square from = pieces[piece];
                if (from == finish || (from == start && piece > 0 && pieces[piece - 1] == start)) {
                    continue;
                }
                Square to = from.after(rolls[turn]);
                if (!isBlocked(from, to)) {
                    Square[] moved = pieces.clone();
                    moved[piece] = to;
                    next.add(new State(this, rolls, moved, total + to.points));
                } else if (has(BLOCKED_PASSES)) {
                    next.add(new State(this, rolls, pieces, total));
                }
            }
            return next;
        }

        private boolean isBlocked(Square from, Square to) {
            if (blockers == Blockers.NONE
                    || (to == finish && !has(FINISH_HOLDS_ONE))
                    || (from == start && has(ENTRY_UNCHECKED))) {
                return false;
            }
            for (Square other : pieces) {
                if (other.identity == to.identity && (other != from || blockers == Blockers.MOVER_TOO)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public @Nullable Position previous() {
            return previous;
        }

        @Override
        public int score() {
            return turn == rolls.length ? total : 0;
        }

        @Override
        public int ceiling() {
            return total + 40 * (rolls.length - turn);
        }

        @Override
        public String choice() {
            String squares = Arrays.stream(pieces).map(square -> square.name).collect(Collectors.joining(", "));
            return "turn " + (turn + 1) + " (roll " + rolls[turn] + "; pieces on " + squares + ")";
        }

        @Override
        public String move() {
            int piece = previous == null ? -1 : Arrays.mismatch(previous.pieces, pieces);
            if (previous == null || piece < 0) {
                return "no piece moves";
            }
            return "piece " + (piece + 1) + " from " + previous.pieces[piece].name + " to " + pieces[piece].name;
        }
    }
}
