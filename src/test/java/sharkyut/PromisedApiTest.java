package sharkyut;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sharkyut.puzzle.Puzzle;
import sharkyut.shark.Shark;
import sharkyut.yut.Yut;

/** Programs were written against these, though the command line is the interface. */
class PromisedApiTest {
    @Test
    void thePuzzlesStayWhereTheyAre() {
        Puzzle yut = new Yut();
        Puzzle shark = new Shark();
        int[] rolls = {1, 2, 3, 4, 1, 2, 3, 4, 1, 2};
        assertThat(List.of(yut.name(), yut.number(), shark.name(), shark.number()))
                .containsExactly("yut", "17825", "shark", "19236");
        assertThat(yut.newSolver().solve(rolls).answer()).isEqualTo(190);
        assertThat(yut.explain(rolls).length()).isEqualTo(10);
    }
}
