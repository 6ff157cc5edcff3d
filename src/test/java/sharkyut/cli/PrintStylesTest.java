package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sharkyut.reference.Inputs;
import sharkyut.reference.SharkReference;
import sharkyut.stress.Comparison;
import sharkyut.stress.DebugOutput;
import sharkyut.stress.NumberLines;
import sharkyut.support.Subject;

/** Ways of printing a right game that are not among the documented forms. None may be blamed. */
class PrintStylesTest {
    private static final Map<String, Function<SharkReference.Fish[][], String>> BOARDS = new TreeMap<>(Map.of(
            "side by side",
                    board -> rows(
                            board,
                            row -> cells(row, "0", fish -> fish.number()) + " "
                                    + cells(row, "0", fish -> fish.direction())),
            "direction first",
                    board -> rows(board, row -> cells(row, "(0, 0)", fish -> List.of(fish.direction(), fish.number()))),
            "8 as 0",
                    board -> rows(
                            board, row -> cells(row, "(0, 0)", fish -> List.of(fish.number(), fish.direction() % 8))),
            "transposed", board -> rows(transposed(board), row -> cells(row, "0", fish -> fish.number())),
            "bare 0",
                    board -> rows(board, row -> cells(row, "0", fish -> List.of(fish.number(), fish.direction() - 1))),
            "bare -1", board -> rows(board, row -> cells(row, "-1", fish -> List.of(fish.number(), fish.direction()))),
            "bare []", board -> rows(board, row -> cells(row, "[]", fish -> List.of(fish.number(), fish.direction()))),
            "bare s", board -> rows(board, row -> cells(row, "'s'", fish -> List.of(fish.number(), fish.direction()))),
            "two grids",
                    board -> rows(board, row -> cells(row, "0", fish -> fish.number()))
                            + rows(board, row -> cells(row, "0", fish -> fish.direction()))));

    private static String rows(SharkReference.Fish[][] board, Function<SharkReference.Fish[], String> row) {
        return Stream.of(board).map(row).collect(Collectors.joining("\n", "", "\n"));
    }

    private static String cells(SharkReference.Fish[] row, String empty, Function<SharkReference.Fish, Object> cell) {
        return Stream.of(row)
                .map(fish -> fish == null ? empty : cell.apply(fish))
                .toList()
                .toString();
    }

    private static SharkReference.Fish[][] transposed(SharkReference.Fish[][] board) {
        return IntStream.range(0, 4)
                .mapToObj(column -> Stream.of(board).map(row -> row[column]).toArray(SharkReference.Fish[]::new))
                .toArray(SharkReference.Fish[][]::new);
    }

    private static Stream<SharkReference> meals(SharkReference meal) {
        return Stream.concat(Stream.of(meal), meal.nextMeals().stream().flatMap(PrintStylesTest::meals));
    }

    static Set<String> styles() {
        return BOARDS.keySet();
    }

    /** Between the boards come each fish's number, cell and direction, and some scores. */
    @ParameterizedTest
    @MethodSource("styles")
    void aSharkGameIsReadInFull(String style) throws IOException {
        var random = new Random(1);
        for (int game = 0; game < 12; game++) {
            int[] board = Inputs.deepBoard(random, game);
            var text = new StringBuilder();
            for (SharkReference meal : meals(SharkReference.firstMeal(board)).toList()) {
                for (int cell = 0; cell < 16; cell++) {
                    SharkReference.Fish fish = meal.board()[cell / 4][cell % 4];
                    text.append(
                            fish == null
                                    ? ""
                                    : fish.number() + " " + cell / 4 + " " + cell % 4 + " " + fish.direction() + "\n");
                }
                text.append(BOARDS.get(style).apply(meal.board()));
                text.append(meal.total() + " " + meal.best() + " "
                        + meal.eaten().number() + " " + meal.eaten().direction() + "\n");
            }
            Comparison found = CompareTest.compare(Subject.SHARK, board, text);
            assertThat(found.line()).as(found::text).isZero();
            assertThat(found.read())
                    .as(found::text)
                    .isEqualTo(meals(SharkReference.firstMeal(board)).count());
        }
    }

    /** By the rules these games score 105 and 133. */
    @ParameterizedTest
    @CsvSource({"110, 150, , 1", "160, 190, , 1", "300, 400, 400, 1", "300, 400, , 0"})
    void numbersThatRiseNearTheAnswerOrEndInTheAnswerAreTotals(int first, int last, Integer answer, int wrongLine)
            throws IOException {
        String printed = "0 0 0 0 0 0 0 0 0 1 " + first + "\n0 0 0 0 0 0 0 0 0 0 " + last;
        var lines = new NumberLines(new StringReader(printed), () -> false);
        assertThat(Subject.YUT
                        .rulebook
                        .compare(
                                Inputs.parse("1 1 1 1 1 1 1 1 1 1"),
                                new DebugOutput(lines, false, Optional.ofNullable(answer)))
                        .line())
                .isEqualTo(wrongLine);
    }

    /** These are printed by a program that does not put the routes back between games. */
    @Test
    void totalsThatAreAllWrongAreStillTotals(@TempDir Path folder) throws IOException {
        Path input = Files.writeString(folder.resolve("case.in"), "5 3 2 5 2 4 4 2 4 1");
        String printed = """
                [0, 0, 1, 1, 1, 1, 1, 1, 1, 2] 166
                [0, 0, 1, 1, 1, 1, 1, 1, 2, 1] 212
                [0, 1, 0, 2, 0, 1, 3, 3, 1, 3] 266
                """;
        Run run = Run.fed(printed, "yut --json --compare -", input);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("\"line\":1,");
    }

    /** In the first sample fish 2 turns from 3 to 4, and is printed before it moves. */
    @Test
    void aFishMayHaveTurnedAndNotYetMoved() {
        String board = "0 0 2 4 1 8 9 8\n3 1 15 6 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2\n";
        assertThat(Run.fed(board, "shark testdata/shark/sample-1.in --json --compare -")
                        .out())
                .contains("{\"read\":1}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]~[0, 1, 1, 1, 0, 1, 0, 0, 1, 0] 190   | 1
            0 0 1 0 0 0 0 0 0 0~0 1 0 0 0 0 0 1 0 0~0 1 1 1 0 1 0 0 1 0 190     | 2
            depth 10 [1, 1, 1, 1, 1, 1, 1, 1, 2, 2]~depth 10 [1 2 2 2 1 2 1 1 2 1] | 2
            '#6 1 1 1 1 1 1 1 1 2 2~#1507 1 2 2 2 1 2 1 1 2 1'                  | 2
            depth 10 [1 2 2 2 1 2 1 1 2 1]                                      | 1
            """)
    void aYutGameIsToldFromOtherLines(String printed, int read) {
        assertThat(Run.fed(printed.replace('~', '\n'), "yut testdata/yut/sample-1.in --json --compare -")
                        .out())
                .contains("{\"read\":" + read + ",\"total\":190}");
    }
}
