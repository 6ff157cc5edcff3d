package sharkyut.yut.game;

import static sharkyut.yut.game.Routes.COUNT;
import static sharkyut.yut.game.Routes.NONE;
import static sharkyut.yut.game.Routes.START;
import static sharkyut.yut.game.YutRules.FREE;

import java.util.Arrays;
import java.util.List;
import sharkyut.puzzle.Solution;

/**
 * The search that a program with these rules would make: each piece in order, at each turn. It skips only what could
 * change neither the answer nor the branches to come.
 */
final class YutSearch {
    /** This is the price of a roll in the bound that {@code yut.Bound} explains, which holds under any rules. */
    private static final int PRICE = 26;

    private final YutRules rules;
    private final int[] numbers;
    private final List<Integer> opening;
    private final int[][] profits;
    private final boolean usesMarks;
    private final boolean undoIsExact;
    private final boolean startersAreAlike;
    private final int[] squares;

    /** Holds four numbers for each turn: the piece, its two squares, and the total. */
    private final int[] line;

    private int[] bestLine = {};
    private long marks;
    private long left;
    private int best;
    private long nodes;
    private long cuts;

    YutSearch(YutRules rules, int[] numbers, List<Integer> opening) {
        this.rules = rules;
        this.numbers = numbers;
        this.opening = opening;
        squares = new int[rules.pieces];
        line = new int[4 * rules.rolls];
        usesMarks = rules.originStaysMarked || rules.undoKeepsMark || rules.undoForgetsMark;
        undoIsExact = !rules.undoKeepsMark && !rules.undoKeepsPiece && !rules.undoKeepsPoints;
        startersAreAlike = undoIsExact && !rules.undoForgetsMark && !rules.blockedEndsTurn && !rules.finishedEndsTurn;
        profits = new int[rules.rolls + 1][COUNT];
        for (int turn = rules.rolls - 1; turn >= 0; turn--) {
            int[] later = profits[turn + 1];
            int[] landing = rules.landing[roll(turn)];
            for (long movable = ~rules.resting & (1L << COUNT) - 1; movable != 0; movable &= movable - 1) {
                int from = Long.numberOfTrailingZeros(movable);
                int to = landing[from];
                int other = (rules.optionalShortcuts >> from & 1) == 0 ? to : rules.alongRing(from, roll(turn));
                int moving =
                        to == NONE ? 0 : Math.max(rules.points[to] + later[to], rules.points[other] + later[other]);
                profits[turn][from] = Math.max(later[from], moving - PRICE);
            }
        }
    }

    Solution run() {
        search(0, 0, 0);
        return new Solution(best, nodes, cuts);
    }

    private int roll(int turn) {
        return numbers[rules.firstRoll + turn];
    }

    private void search(int turn, int before, long newMarks) {
        nodes++;
        if (before > best && (turn == rules.rolls || rules.bestAtEveryTurn)) {
            best = before;
            bestLine = Arrays.copyOf(line, 4 * turn);
        }
        if (turn == rules.rolls) {
            return;
        }
        // With a faulty undo a branch changes what later branches see, so the ceiling must not cut it.
        boolean leavesNoTrace = undoIsExact && (!rules.undoForgetsMark || (marks & ~newMarks) == 0);
        if (before + rules.pointsHopedARoll * (rules.rolls - turn) <= best
                || (leavesNoTrace && before + ceiling(turn) <= best)) {
            cuts++;
            return;
        }
        int only = turn < opening.size() ? opening.get(turn) : rules.greedy ? greediest(turn) : NONE;
        int total = before;
        boolean starterTried = false;
        for (int piece = 0; piece < squares.length; piece++) {
            int from = squares[piece];
            if (only == NONE ? from == START && starterTried : piece != only) {
                continue;
            }
            starterTried |= from == START && startersAreAlike;
            if ((rules.optionalShortcuts >> from & 1) != 0 && !isBlocked(piece, rules.alongRing(from, roll(turn)))) {
                total = move(turn, piece, rules.alongRing(from, roll(turn)), total);
            }
            int to = rules.landing[roll(turn)][from];
            boolean resting = (rules.resting >> from & 1) != 0;
            if (!isBlocked(piece, to)) {
                total = move(turn, piece, to, total);
            } else if (resting ? rules.finishedEndsTurn : rules.blockedEndsTurn) {
                return;
            } else if (rules.blockedPasses && !resting) {
                note(turn, piece, from, total);
                search(turn + 1, total, 0);
            }
        }
    }

    /** Moves a piece, searches on and undoes. Returns the total after the undo, which a faulty one leaves high. */
    private int move(int turn, int piece, int to, int before) {
        int from = squares[piece];
        int total = before + rules.points[to];
        note(turn, piece, to, total);
        squares[piece] = to;
        marks = (rules.originStaysMarked ? marks : marks & ~rules.blockers[from]) | rules.blockers[to];
        long leftBefore = left;
        left |= 1L << from;
        search(turn + 1, total, rules.blockers[to]);
        left = leftBefore;
        marks &= rules.undoKeepsMark ? marks : ~rules.blockers[to];
        marks |= rules.undoForgetsMark ? 0 : rules.blockers[from];
        squares[piece] = rules.undoKeepsPiece ? squares[piece] : from;
        return rules.undoKeepsPoints ? total : before;
    }

    private boolean isBlocked(int piece, int to) {
        int obstacle = rules.obstacle(squares, left, piece, to);
        return (usesMarks && obstacle != YutRules.BARRED) ? (marks >> to & 1) != 0 : obstacle != FREE;
    }

    private int greediest(int turn) {
        int greediest = NONE;
        for (int piece = 0, most = -1; piece < squares.length; piece++) {
            int to = rules.landing[roll(turn)][squares[piece]];
            if (!isBlocked(piece, to) && rules.points[to] > most) {
                greediest = piece;
                most = rules.points[to];
            }
        }
        return greediest;
    }

    private int ceiling(int turn) {
        int ceiling = PRICE * (rules.rolls - turn);
        for (int square : squares) {
            ceiling += profits[turn][square];
        }
        return ceiling;
    }

    private void note(int turn, int piece, int to, int total) {
        line[4 * turn] = piece;
        line[4 * turn + 1] = squares[piece];
        line[4 * turn + 2] = to;
        line[4 * turn + 3] = total;
    }

    YutGame bestGame() {
        var game = new YutGame(rules, numbers);
        for (int i = 0; i < bestLine.length; i += 4) {
            game.add(bestLine[i], bestLine[i + 1], bestLine[i + 2], bestLine[i + 3]);
        }
        return game;
    }
}
