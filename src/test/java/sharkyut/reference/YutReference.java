package sharkyut.reference;

import java.util.Arrays;
import java.util.List;

/**
 * The yut rules, deliberately plain: a copy of the pieces for each move, no pruning, nothing shared. A square is its
 * points, plus 100 on shortcut A, 200 on B, 300 on C and 400 on D.
 */
public record YutReference(int[] rolls, int turn, int[] squares, int total) {
    private static final int START = 0;
    private static final int FINISH = 500;

    public static int solve(int[] rolls) {
        return start(rolls).best();
    }

    public static YutReference start(int[] rolls) {
        return new YutReference(rolls, 0, new int[] {START, START, START, START}, 0);
    }

    public int best() {
        int best = total;
        for (int piece = 0; piece < 4 && turn < rolls.length; piece++) {
            if (canMove(piece)) {
                best = Math.max(best, move(piece).best());
            }
        }
        return best;
    }

    /** Counts this position and all that can follow it. */
    public long nodes() {
        long nodes = 1;
        for (int piece = 0; piece < 4 && turn < rolls.length; piece++) {
            nodes += canMove(piece) ? move(piece).nodes() : 0;
        }
        return nodes;
    }

    public boolean canMove(int piece) {
        return squares[piece] != FINISH && blocker(piece) < 0;
    }

    /** The piece that stands where this one would end, or -1. */
    public int blocker(int piece) {
        int target = target(piece);
        for (int other = 0; other < 4; other++) {
            if (target != FINISH && squares[other] == target) {
                return other;
            }
        }
        return -1;
    }

    public YutReference move(int piece) {
        int[] moved = squares.clone();
        moved[piece] = target(piece);
        return new YutReference(rolls, turn + 1, moved, total + moved[piece] % 100);
    }

    public List<String> names() {
        return Arrays.stream(squares)
                .mapToObj(square -> switch (square) {
                    case START -> "start";
                    case FINISH -> "finish";
                    default -> List.of("", "A", "B", "C", "D").get(square / 100) + square % 100;
                })
                .toList();
    }

    private int target(int piece) {
        int square = switch (squares[piece]) {
            case 10 -> 113;
            case 20 -> 222;
            case 30 -> 328;
            default -> next(squares[piece]);
        };
        for (int step = 1; step < rolls[turn]; step++) {
            square = next(square);
        }
        return square;
    }

    private static int next(int square) {
        return switch (square) {
            case 113, 116 -> square + 3;
            case 328, 327 -> square - 1;
            case 119, 224, 326 -> 425;
            case 425, 430 -> square + 5;
            case 435 -> 40;
            case 40, FINISH -> FINISH;
            default -> square + 2;
        };
    }
}
