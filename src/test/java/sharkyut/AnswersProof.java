package sharkyut;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static sharkyut.reference.YutTable.HALVES;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.IntSummaryStatistics;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sharkyut.reference.Inputs;
import sharkyut.reference.SharkReference;
import sharkyut.reference.YutArrows;
import sharkyut.reference.YutTable;
import sharkyut.support.Subject;

/** The exhaustive comparisons, which {@code mvn test -Pproof} runs. */
class AnswersProof {
    /** Of all the answers, one a line, in the order of their inputs. It was worked out apart from this project. */
    private static final String YUT_DIGEST = "ea70a16fea87c696100433ef6381e6a9eec51f06025664bafa978e06acb23095";

    @Test
    void everyYutInput() throws Exception {
        Subject engine = Subject.YUT;
        int[] answers = IntStream.range(0, YutTable.INPUTS)
                .parallel()
                .map(rank -> engine.answer(YutTable.input(rank)))
                .toArray();
        int[][] table = YutTable.answers(new YutArrows());
        assertThat(IntStream.range(0, answers.length)
                        .filter(rank -> answers[rank] != table[rank / HALVES][rank % HALVES])
                        .limit(5)
                        .mapToObj(YutTable::input))
                .as("inputs on which the engine and the table differ")
                .isEmpty();

        var digest = MessageDigest.getInstance("SHA-256");
        Arrays.stream(answers).forEach(answer -> digest.update((answer + "\n").getBytes(US_ASCII)));
        assertThat(HexFormat.of().formatHex(digest.digest())).isEqualTo(YUT_DIGEST);
    }

    /** A third are uniform, a third do not end at once, and a third are the steps of searches for long games. */
    @Test
    void aMillionSharkBoards() {
        Subject engine = Subject.SHARK;
        IntSummaryStatistics depths = IntStream.range(0, 1000)
                .parallel()
                .flatMap(seed -> {
                    var random = new Random(seed);
                    int[] deep = Inputs.deepBoard(random, 100);
                    int[] meals = new int[1000];
                    for (int i = 0; i < meals.length; i++) {
                        int[] board = i % 3 == 0
                                ? Inputs.board(random)
                                : i % 3 == 1 ? Inputs.deepBoard(random, 0) : Inputs.turnOneFish(deep, random);
                        assertThat(engine.answer(board))
                                .as(() -> Arrays.toString(board))
                                .isEqualTo(SharkReference.solve(board));
                        meals[i] = Inputs.depth(board);
                        deep = i % 3 == 2 && meals[i] >= Inputs.depth(deep) ? board : deep;
                    }
                    return Arrays.stream(meals);
                })
                .summaryStatistics();
        assertThat(depths.getCount()).isEqualTo(1_000_000);
        assertThat(depths.getMax()).as("meals in the longest game").isEqualTo(16);
    }
}
