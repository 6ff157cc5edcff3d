package sharkyut.yut;

import static java.util.stream.Collectors.joining;
import static sharkyut.output.Message.message;
import static sharkyut.output.Message.word;
import static sharkyut.yut.Yut.ROLLS;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sharkyut.output.Message;
import sharkyut.tree.SearchTree;

/** Puts a search into words. It repeats each step with pieces of its own, so it cannot disturb the search. */
final class Narrator extends Listener {
    private final SearchTree tree = new SearchTree(message("yut.letters"));
    private final Pieces pieces = new Pieces();
    private final int[] rolls;

    /** Which pieces have had their line, at each turn of the game so far. */
    private final boolean[][] told = new boolean[ROLLS + 1][Pieces.COUNT];

    private int turn;

    private Narrator(int[] rolls) {
        this.rolls = rolls;
    }

    static SearchTree treeOf(int[] rolls) {
        var narrator = new Narrator(rolls);
        return narrator.tree.visited(new Search(narrator).solve(rolls).nodes());
    }

    /** Pieces that are skipped for the same reason share one line. */
    @Override
    void skipped(int piece) {
        int from = pieces.square(piece);
        List<Integer> skipped = tell(other -> pieces.square(other) == from && !pieces.isWorthTrying(other, roll()));
        if (skipped.isEmpty()) {
            return;
        }
        if (pieces.canMove(piece, roll())) {
            int twin = skipped.get(0) - 1;
            tree.alike(message("tree.yut.alike", named(skipped), twin + 1), nodesBehind(skipped));
        } else {
            String key = from == Track.FINISH ? "tree.yut.finished" : "tree.yut.blocked";
            tree.remark(message(key, named(skipped), square(Track.landing(from, roll()))));
        }
    }

    @Override
    void moved(int piece, int score) {
        int roll = roll();
        int from = pieces.square(piece);
        int to = Track.landing(from, roll);
        tree.move(
                score,
                message("tree.yut.move", roll, piece + 1, square(from), square(to), score),
                message("tree.yut.label", roll, piece + 1, square(from), square(to), score),
                json -> {
                    json.writeNumberField("roll", roll);
                    json.writeNumberField("piece", piece + 1);
                    json.writeStringField("from", Track.name(from));
                    json.writeStringField("to", Track.name(to));
                    json.writeNumberField("points", Track.points(to));
                });
        told[turn][piece] = true;
        pieces.move(piece, roll);
        turn++;
        told[turn] = new boolean[Pieces.COUNT];
    }

    @Override
    void raisedBest() {
        tree.best();
    }

    /** The search drops its untried pieces without asking if they may move. Only those that may are told as cut. */
    @Override
    void cutByBound(int ceiling, int best) {
        List<Integer> cut = tell(piece -> pieces.canMove(piece, roll()));
        if (!cut.isEmpty()) {
            tree.cutByBound(message("tree.yut.bound", named(cut), ceiling, best), ceiling, best, nodesBehind(cut));
        }
        IntStream.range(0, Pieces.COUNT).forEach(this::skipped);
    }

    @Override
    void cutAsSeen(int earlierScore) {
        tree.cutAsSeen(earlierScore, plainNodes(turn));
    }

    @Override
    void undid(int piece, int score) {
        Message to = square(pieces.square(piece));
        pieces.undoMove();
        turn--;
        tree.undo(score, message("tree.yut.undo", piece + 1, to, square(pieces.square(piece)), score));
    }

    private int roll() {
        return rolls[turn];
    }

    /** Picks the wanted pieces that have had no line at this turn, and notes that they now get one. */
    private List<Integer> tell(IntPredicate wanted) {
        List<Integer> picked = IntStream.range(0, Pieces.COUNT)
                .filter(piece -> !told[turn][piece] && wanted.test(piece))
                .boxed()
                .toList();
        picked.forEach(piece -> told[turn][piece] = true);
        return picked;
    }

    private static Message named(List<Integer> group) {
        String numbers = group.stream().map(piece -> String.valueOf(piece + 1)).collect(joining(","));
        return message("tree.yut.pieces", numbers, group.size());
    }

    private static Message square(int square) {
        return word(Track.name(square));
    }

    private long nodesBehind(List<Integer> group) {
        return group.stream().mapToLong(piece -> plainNodesAfter(turn, piece)).sum();
    }

    /** Counts this position and all that the plain search would reach from it. */
    private long plainNodes(int now) {
        long nodes = 1;
        for (int piece = 0; piece < Pieces.COUNT && now < ROLLS; piece++) {
            nodes += pieces.canMove(piece, rolls[now]) ? plainNodesAfter(now, piece) : 0;
        }
        return nodes;
    }

    private long plainNodesAfter(int now, int piece) {
        pieces.move(piece, rolls[now]);
        long nodes = plainNodes(now + 1);
        pieces.undoMove();
        return nodes;
    }
}
