package sharkyut.yut;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.reference.Inputs;
import sharkyut.reference.YutReference;

class SearchTest {
    // It is shared by a property's tries, as it is by the cases of a batch.
    private final Search search = new Search(new Listener());

    @Property(seed = "1", tries = 150)
    void agreesWithTheReference(@ForAll Random random) {
        int[] rolls = Inputs.rolls(random);
        assertThat(search.solve(rolls).answer()).isEqualTo(YutReference.solve(rolls));
    }

    /** A signature of the pruning: a change here should be meant. */
    @ParameterizedTest
    @CsvSource({
        "1 2 3 4 1 2 3 4 1 2, 50",
        "1 1 1 1 1 1 1 1 1 1, 16",
        "5 1 2 3 4 5 5 3 2 4, 93",
        "5 5 5 5 5 5 5 5 5 5, 14"
    })
    void visitsTheseManyNodes(String rolls, long nodes) {
        assertThat(search.solve(Inputs.parse(rolls)).nodes()).isEqualTo(nodes);
    }

    @Test
    void averagesAtMost60Nodes() {
        var random = new Random(1);
        long nodes = Stream.generate(() -> search.solve(Inputs.rolls(random)))
                .limit(10_000)
                .mapToLong(solution -> solution.nodes())
                .sum();
        assertThat(nodes).isLessThanOrEqualTo(60 * 10_000);
    }

    @Property(seed = "2", tries = 10)
    void atEveryNodeTheMovesAreRightTheBoundIsSoundAndUndoIsExact(@ForAll Random random) {
        int[] rolls = Inputs.rolls(random);
        var bound = new Bound();
        bound.load(rolls);
        walk(new Pieces(), bound, YutReference.start(rolls));
    }

    /** Returns the best total, as the reference counts it. */
    private static int walk(Pieces pieces, Bound bound, YutReference game) {
        int turn = game.turn();
        int best = game.total();
        long layout = pieces.layout();
        for (int piece = 0; piece < 4 && turn < 10; piece++) {
            int roll = game.rolls()[turn];
            boolean repeatsAnother = piece > 0 && game.squares()[piece - 1] == 0 && game.squares()[piece] == 0;
            assertThat(pieces.isWorthTrying(piece, roll)).isEqualTo(game.canMove(piece) && !repeatsAnother);
            if (pieces.isWorthTrying(piece, roll)) {
                int promise = game.total() + bound.ceiling(turn + 1, pieces) + bound.gain(turn, pieces.square(piece));
                YutReference next = game.move(piece);
                assertThat(game.total() + pieces.move(piece, roll)).isEqualTo(next.total());
                assertThat(next.total() + bound.ceiling(turn + 1, pieces)).isEqualTo(promise);
                best = Math.max(best, walk(pieces, bound, next));
                pieces.undoMove();
            }
        }
        assertThat(IntStream.range(0, 4)
                        .mapToObj(piece -> Track.name(pieces.square(piece)))
                        .toList())
                .isEqualTo(game.names());
        assertThat(pieces.layout()).isEqualTo(layout);
        assertThat(game.total() + bound.ceiling(turn, pieces)).isGreaterThanOrEqualTo(best);
        return best;
    }
}
