package sharkyut.yut.game;

import static sharkyut.yut.game.Routes.NAMES;
import static sharkyut.yut.game.Routes.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sharkyut.yut.game.Turn.Block;

/** One line of play, which may have broken off at a move that the rules refuse. */
public final class YutGame {
    private final List<Turn> turns = new ArrayList<>();
    private final YutRules rules;
    private final int[] numbers;
    private final int[] squares;
    private long left;
    private @Nullable Block refused;

    YutGame(YutRules rules, int[] numbers) {
        this.rules = rules;
        this.numbers = numbers;
        squares = new int[rules.pieces];
    }

    public List<Turn> turns() {
        return turns;
    }

    public @Nullable Block refused() {
        return refused;
    }

    public int total() {
        return turns.isEmpty() ? 0 : turns.get(turns.size() - 1).total();
    }

    /** The roll for a turn, counted from 0. */
    public int roll(int turn) {
        return numbers[rules.firstRoll + turn];
    }

    /** Where the pieces stand before a turn. */
    public List<String> squares(int turn) {
        return turn == 0
                ? Collections.nCopies(squares.length, "start")
                : turns.get(turn - 1).squares();
    }

    void choose(int piece) {
        refused = piece < squares.length ? block(piece) : new Block(piece + 1, "start", "", 0);
        if (refused == null) {
            int to = landing(squares[piece]);
            add(piece, squares[piece], to, total() + rules.points[to]);
        } else if (rules.blockedPasses && piece < squares.length && !Routes.has(rules.resting, squares[piece])) {
            refused = null;
            add(piece, squares[piece], squares[piece], total());
        }
    }

    void add(int piece, int from, int to, int total) {
        squares[piece] = from;
        boolean skipped = NAMES.get(from).equals(NAMES.get(to)) && total == total();
        List<Block> blocks = IntStream.range(0, squares.length)
                .filter(other -> other != piece || skipped)
                .mapToObj(this::block)
                .filter(block -> block != null && block.blocker() > 0)
                .toList();
        squares[piece] = to;
        left |= from == to ? 0 : 1L << from;
        List<String> names = Arrays.stream(squares).mapToObj(NAMES::get).toList();
        turns.add(new Turn(
                roll(turns.size()), piece + 1, path(from, to), total - total(), total, names, blocks, skipped));
    }

    private int landing(int from) {
        return rules.landing[roll(turns.size())][from];
    }

    private @Nullable Block block(int piece) {
        int to = landing(squares[piece]);
        int obstacle = rules.obstacle(squares, left, piece, to);
        if (obstacle == YutRules.FREE) {
            return null;
        }
        int blocker = obstacle == YutRules.BARRED ? 0 : obstacle + 1;
        return new Block(piece + 1, NAMES.get(squares[piece]), to == NONE ? "" : NAMES.get(to), blocker);
    }

    /** Lists the squares that a move goes over. A move that is not the usual one for its roll leaps straight there. */
    private List<String> path(int from, int to) {
        IntStream over = IntStream.range(1, to == landing(from) ? roll(turns.size()) : 1)
                .map(steps -> rules.landing[steps][from])
                .filter(square -> square != NONE);
        return IntStream.concat(IntStream.concat(IntStream.of(from), over), IntStream.of(to))
                .mapToObj(NAMES::get)
                .toList();
    }
}
