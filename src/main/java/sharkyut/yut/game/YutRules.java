package sharkyut.yut.game;

import static sharkyut.yut.game.Routes.COUNT;
import static sharkyut.yut.game.Routes.FINISH;
import static sharkyut.yut.game.Routes.NONE;
import static sharkyut.yut.game.Routes.START;
import static sharkyut.yut.game.Routes.each;
import static sharkyut.yut.game.Routes.has;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Rules;
import sharkyut.puzzle.Solution;

/**
 * The yut rules as tables and switches. As declared here they are the real game. The constructor lets a caller change
 * them once, to play the game of a program with mistakes.
 */
public final class YutRules implements Rules {
    public static final YutRules REAL = new YutRules(rules -> {});

    /**
     * What {@link #obstacle} gives for a piece that may move, and for one that may not though nothing is in its way.
     */
    static final int FREE = -1;

    static final int BARRED = -2;

    private static final int UNSET = -2;

    public final int[] points = Routes.POINTS.clone();
    public final int[] next = Routes.NEXT.clone();
    public final int[] shortcut = Routes.SHORTCUT.clone();

    /** For each square, a mask of the squares whose pieces block it. */
    public final long[] blockers = Routes.COPIES.clone();

    /** Where each roll leads from each square. A mistake may set an entry, and the rest follow from the arrows. */
    public final int[][] landing = new int[6][COUNT];

    /** The squares from which a piece does not move. */
    public long resting = FINISH;

    /** The squares on which no move may end. */
    public long refused;

    /** The squares that stay taken once a piece has left them. */
    public long staysTaken;

    public long alwaysFinishFrom;
    public long neverFinishFrom;

    public long optionalShortcuts;
    public int pieces = 4;
    public int firstRoll;
    public int rolls = 10;
    public boolean exactFinish;
    public boolean entryUnchecked;
    public boolean blocksItself;
    public boolean blockedPasses;

    // Faults of the search.
    public int pointsHopedARoll = 1000;
    public boolean greedy;
    public boolean blockedEndsTurn;
    public boolean finishedEndsTurn;
    public boolean bestAtEveryTurn;
    public boolean originStaysMarked;
    public boolean undoKeepsMark;
    public boolean undoForgetsMark;
    public boolean undoKeepsPiece;
    public boolean undoKeepsPoints;

    public YutRules(Consumer<YutRules> mistakes) {
        each(FINISH | 1L << START, open -> blockers[open] = 0);
        Arrays.stream(landing).forEach(squares -> Arrays.fill(squares, UNSET));
        mistakes.accept(this);
        for (int from = START; from < COUNT; from++) {
            int square = shortcut[from] == NONE ? next[from] : shortcut[from];
            boolean overshot = false;
            for (int roll = 1; roll <= 5; roll++) {
                boolean finishes = has(FINISH, square);
                if (landing[roll][from] == UNSET) {
                    boolean barred = overshot || has(refused, square) || (finishes && has(neverFinishFrom, from));
                    landing[roll][from] = barred ? NONE : square;
                }
                overshot = exactFinish && finishes;
                square = next[square];
            }
        }
    }

    /** Where a move ends if it stays on the ring, and ignores its square's shortcut. */
    int alongRing(int from, int roll) {
        return roll == 0 ? from : alongRing(next[from], roll - 1);
    }

    /** Returns the piece in a move's way, or FREE, or BARRED. "left" has the squares that pieces have moved off. */
    int obstacle(int[] squares, long left, int piece, int to) {
        int from = squares[piece];
        if (to == NONE || has(resting, from)) {
            return BARRED;
        }
        if ((entryUnchecked && from == START) || (has(alwaysFinishFrom, from) && has(FINISH, to))) {
            return FREE;
        }
        for (int other = 0; other < squares.length; other++) {
            if (has(blockers[to], squares[other]) && (other != piece || blocksItself)) {
                return other;
            }
        }
        return (blockers[to] & left & staysTaken) == 0 ? FREE : BARRED;
    }

    @Override
    public Solution solve(int[] numbers) {
        return new YutSearch(this, numbers, List.of()).run();
    }

    @Override
    public Explanation explain(int[] numbers) {
        return new YutStory(bestGame(numbers, List.of()));
    }

    /** The first of the best games that begin by moving these pieces, counted from 0. */
    public YutGame bestGame(int[] numbers, List<Integer> opening) {
        var search = new YutSearch(this, numbers, opening);
        search.run();
        return search.bestGame();
    }

    /** Moves these pieces, until one may not move. */
    public YutGame play(int[] numbers, List<Integer> chosen) {
        var game = new YutGame(this, numbers);
        for (int turn = 0; turn < Math.min(rolls, chosen.size()) && game.refused() == null; turn++) {
            game.choose(chosen.get(turn));
        }
        return game;
    }

    /** Whether moving these pieces scores otherwise than in the real game, or gets further or less far. */
    public boolean playsOtherwise(int[] numbers, List<Integer> chosen) {
        YutGame own = play(numbers, chosen);
        YutGame real = REAL.play(numbers, chosen);
        return own.total() != real.total() || own.turns().size() != real.turns().size();
    }

    /** The total that these pieces score, or -1 if a move is refused. It is quick enough for millions of games. */
    public int total(int[] numbers, int[] chosen) {
        int[] squares = new int[pieces];
        int total = 0;
        for (int turn = 0; turn < rolls; turn++) {
            int to = landing[numbers[turn]][squares[chosen[turn]]];
            if (obstacle(squares, 0, chosen[turn], to) != FREE) {
                return -1;
            }
            squares[chosen[turn]] = to;
            total += points[to];
        }
        return total;
    }
}
