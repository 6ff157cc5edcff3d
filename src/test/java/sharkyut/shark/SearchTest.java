package sharkyut.shark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.reference.Inputs;
import sharkyut.reference.SharkReference;

class SearchTest {
    // It is shared by a property's tries, as it is by the cases of a batch.
    private final Search search = new Search(new Listener());

    @Property(seed = "1", tries = 3000)
    void agreesWithTheReference(@ForAll Random random) {
        int[] board = Inputs.board(random);
        assertThat(search.solve(board).answer()).isEqualTo(SharkReference.solve(board));
    }

    @Property(seed = "2", tries = 200)
    void agreesWithTheReferenceOnDeepBoards(@ForAll Random random) {
        int[] board = Inputs.deepBoard(random, 100);
        assertThat(search.solve(board).answer()).isEqualTo(SharkReference.solve(board));
    }

    /** A signature of the pruning: a change here should be meant. */
    @ParameterizedTest
    @CsvSource({"sample-1, 6", "sample-2, 5", "sample-3, 18", "sample-4, 12"})
    void visitsTheseManyNodes(String sample, long nodes) throws IOException {
        int[] board = Inputs.parse(Files.readString(Path.of("testdata/shark", sample + ".in")));
        assertThat(search.solve(board).nodes()).isEqualTo(nodes);
    }

    @Property(seed = "3", tries = 50)
    void atEveryNodeTheBoardIsRightTheBoundIsSoundAndUndoIsExact(@ForAll Random random) {
        int[] numbers = Inputs.deepBoard(random, 50);
        var board = new Board();
        board.load(numbers);
        walk(board, SharkReference.firstMeal(numbers));
    }

    private void walk(Board board, SharkReference meal) {
        var beforeMeal = state(board);
        assertThat(board.eat(4 * meal.row() + meal.column()))
                .isEqualTo(meal.eaten().number());
        assertThat(board.ceiling(meal.total())).isGreaterThanOrEqualTo(meal.best());

        var beforeSwim = state(board);
        board.swim();
        assertThat(state(board))
                .isEqualTo(Stream.of(meal.board())
                        .flatMap(Stream::of)
                        .map(fish -> fish == null ? List.of() : List.of(fish.number(), fish.direction()))
                        .toList());
        meal.nextMeals().forEach(next -> walk(board, next));

        board.undoSwim();
        assertThat(state(board)).isEqualTo(beforeSwim);
        board.undoEat();
        assertThat(state(board)).isEqualTo(beforeMeal);
    }

    /** The number and direction of each cell's fish, which it finds out by eating it. */
    private static List<List<Integer>> state(Board board) {
        List<List<Integer>> state = new ArrayList<>(Collections.nCopies(16, List.of()));
        for (int cell : IntStream.range(0, 16).filter(board::hasFish).toArray()) {
            int number = board.eat(cell);
            state.set(cell, List.of(number, 1 + List.of(1, 0, 4, 8, 9, 10, 6, 2).indexOf(board.beyond(5))));
            board.undoEat();
        }
        return state;
    }
}
