package sharkyut.shark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.reference.Inputs;
import sharkyut.reference.SharkReference;

class SearchTest {
    private final Search search = new Search(); // shared by a property's tries, as it is by the cases of a batch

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
        search.board().load(numbers);
        walk(search.board(), SharkReference.firstMeal(numbers));
    }

    private void walk(Board board, SharkReference meal) {
        List<Integer> beforeMeal = state(board);
        assertThat(board.eat(4 * meal.row() + meal.column()))
                .isEqualTo(meal.eaten().number());
        assertThat(search.ceiling(board.sharkCell(), meal.total())).isGreaterThanOrEqualTo(meal.best());

        List<Integer> beforeSwim = state(board);
        board.swim();
        for (int cell = 0; cell < 16; cell++) {
            var fish = new SharkReference.Fish(board.numberAt(cell), board.directionAt(cell) + 1);
            assertThat(board.hasFish(cell) ? fish : null).isEqualTo(meal.board()[cell / 4][cell % 4]);
        }
        meal.nextMeals().forEach(next -> walk(board, next));

        board.undoSwim();
        assertThat(state(board)).isEqualTo(beforeSwim);
        board.undoEat();
        assertThat(state(board)).isEqualTo(beforeMeal);
    }

    private static List<Integer> state(Board board) {
        List<Integer> state = new ArrayList<>(List.of(board.sharkCell()));
        for (int cell = 0; cell < 16; cell++) {
            state.addAll(List.of(board.numberAt(cell), board.directionAt(cell), board.hasFish(cell) ? 1 : 0));
        }
        return state;
    }
}
