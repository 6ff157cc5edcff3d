package sharkyut.reference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The answer to every yut input, by dynamic programming that meets in the middle. Forwards, it finds the best score
 * with which each run of five rolls reaches each position. Backwards, it finds what each position is worth for each
 * run of five more. An answer is the best sum over the positions between.
 */
public final class YutTable {
    public static final int HALVES = 3125;
    public static final int INPUTS = HALVES * HALVES;

    /** The squares of the pieces, sorted. */
    private record Position(int[] squares) {
        Position with(int piece, int square) {
            int[] moved = squares.clone();
            moved[piece] = square;
            Arrays.sort(moved);
            return new Position(moved);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Position position && Arrays.equals(squares, position.squares);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(squares);
        }
    }

    private record Move(Position to, int points) {}

    private record Arrival(int firstHalf, int score) {}

    private final YutArrows rules;
    private final Map<Position, List<Arrival>> arrivals = new HashMap<>();
    private final Map<Integer, Map<Position, int[]>> worthByRollsLeft = new HashMap<>();

    private YutTable(YutArrows rules) {
        this.rules = rules;
    }

    /** The answers, by the lexicographic rank of the first five rolls and then of the last five. */
    public static int[][] answers(YutArrows rules) {
        var table = new YutTable(rules);
        table.forwards(Map.of(new Position(new int[rules.pieces]), 0), 0, 0);
        int[][] answers = new int[HALVES][HALVES];
        table.arrivals.forEach((position, arrivals) -> {
            int[] worth = table.backwards(position, 5);
            arrivals.forEach(arrival -> raise(answers[arrival.firstHalf], worth, arrival.score));
        });
        return answers;
    }

    /** The input of this lexicographic rank. */
    public static int[] input(int rank) {
        return Integer.toString(INPUTS + rank, 5)
                .chars()
                .skip(1)
                .map(digit -> digit - '0' + 1)
                .toArray();
    }

    private void forwards(Map<Position, Integer> scores, int turn, int rank) {
        if (turn == 5) {
            scores.forEach((position, score) -> arrivals.computeIfAbsent(position, first -> new ArrayList<>())
                    .add(new Arrival(rank, score)));
            return;
        }
        for (int roll = 1; roll <= 5; roll++) {
            Map<Position, Integer> after = new HashMap<>();
            for (var entry : scores.entrySet()) {
                for (Move move : moves(entry.getKey(), roll)) {
                    after.merge(move.to, entry.getValue() + move.points, Math::max);
                }
            }
            forwards(after, turn + 1, 5 * rank + roll - 1);
        }
    }

    /** The most that can be scored from a position, for each run of so many rolls. */
    private int[] backwards(Position position, int rollsLeft) {
        int part = (int) Math.pow(5, rollsLeft - 1);
        int[] worth = new int[5 * part];
        for (int roll = 1; roll <= 5; roll++) {
            int[] afterRoll = new int[part];
            for (Move move : moves(position, roll)) {
                raise(afterRoll, remembered(move.to, rollsLeft - 1), move.points);
            }
            System.arraycopy(afterRoll, 0, worth, (roll - 1) * part, part);
        }
        return worth;
    }

    private int[] remembered(Position position, int rollsLeft) {
        return rollsLeft == 0
                ? new int[1]
                : worthByRollsLeft
                        .computeIfAbsent(rollsLeft, level -> new HashMap<>())
                        .computeIfAbsent(position, unseen -> backwards(position, rollsLeft));
    }

    private List<Move> moves(Position position, int roll) {
        List<Move> moves = new ArrayList<>();
        for (int piece = 0; piece < rules.pieces; piece++) {
            int target = rules.target(position.squares, piece, roll);
            if (target != YutArrows.ILLEGAL) {
                moves.add(new Move(position.with(piece, target), rules.points[target]));
            }
        }
        return moves;
    }

    private static void raise(int[] best, int[] worth, int points) {
        for (int i = 0; i < best.length; i++) {
            best[i] = Math.max(best[i], worth[i] + points);
        }
    }
}
