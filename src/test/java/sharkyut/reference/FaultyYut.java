package sharkyut.reference;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** A contestant's search with marks on the taken squares, and one named fault. It skips nothing. */
public final class FaultyYut {
    private final YutArrows board = new YutArrows();
    private final Set<String> marked = new HashSet<>();
    private final int[] squares = new int[4];
    private final String fault;
    private final int[] rolls;
    private int best;

    public FaultyYut(String fault, int[] rolls) {
        this.fault = fault;
        this.rolls = rolls;
    }

    public int answer() {
        search(0, 0);
        return best;
    }

    private void search(int turn, int before) {
        if (turn == 10) {
            best = Math.max(best, before);
        }
        if (turn == 10 || (fault.equals("bound:20") && before + 20 * (10 - turn) <= best)) {
            return;
        }
        int total = before;
        for (int piece = 0; piece < 4; piece++) {
            int from = squares[piece];
            int to = board.landing[rolls[turn]][from];
            boolean finished = from == YutArrows.FINISH;
            if (finished || (to != YutArrows.FINISH && marked.contains(YutArrows.NAMES.get(to)))) {
                if (fault.equals(finished ? "finished-ends-turn" : "blocked-ends-turn")) {
                    return;
                }
                continue;
            }
            move(piece, to, turn, total + board.points[to]);
            total += fault.equals("undo-keeps-points") ? board.points[to] : 0;
        }
    }

    private void move(int piece, int to, int turn, int total) {
        int from = squares[piece];
        squares[piece] = to;
        mark(from, fault.equals("origin-stays-marked"));
        mark(to, true);
        search(turn + 1, total);
        if (!fault.equals("undo-keeps-piece")) {
            squares[piece] = from;
        }
        if (!fault.equals("undo-keeps-mark")) {
            mark(to, false);
        }
        if (!fault.equals("undo-forgets-mark")) {
            mark(from, true);
        }
        if (fault.equals("undo-keeps-piece")) { // such a program compares places, and has no marks to go stale
            marked.clear();
            Arrays.stream(squares).forEach(square -> mark(square, true));
        }
    }

    private void mark(int square, boolean taken) {
        if (taken) {
            marked.add(YutArrows.NAMES.get(square));
        } else {
            marked.remove(YutArrows.NAMES.get(square));
        }
    }
}
