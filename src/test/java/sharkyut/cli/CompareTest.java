package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.input.CircularInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.reference.Inputs;
import sharkyut.reference.SharkReference;
import sharkyut.reference.YutReference;
import sharkyut.stress.Comparison;
import sharkyut.stress.DebugOutput;
import sharkyut.stress.NumberLines;
import sharkyut.support.Subject;

class CompareTest {
    private static final String YUT = "testdata/yut/sample-1.in";

    static Comparison compare(Subject subject, int[] numbers, Object printed) throws IOException {
        return subject.rulebook.compare(
                numbers,
                new DebugOutput(
                        new NumberLines(new StringReader(printed.toString()), () -> false), false, Optional.empty()));
    }

    @net.jqwik.api.Tag("slow")
    @Property(seed = "1", tries = 300)
    void aRightSharkProgramIsNeverAccused(@ForAll Random random) throws IOException {
        int[] board = Inputs.deepBoard(random, random.nextInt(30));
        var program = new BoardPrinter(random.nextLong());
        program.play(SharkReference.firstMeal(board));
        Comparison found = compare(Subject.SHARK, board, program.text);
        assertThat(found.line()).as(found::text).isZero();
        assertThat(found.read()).isEqualTo(program.boardLines.size());
        assertThat(found.text()).contains("a whole best game");
    }

    @net.jqwik.api.Tag("slow")
    @Property(seed = "2", tries = 200)
    void theFirstWrongBoardIsFoundAtItsLine(@ForAll Random random) throws IOException {
        int[] board = Inputs.deepBoard(random, 10);
        var program = new BoardPrinter(random.nextLong());
        program.corrupt = random.nextInt(program.eachFish ? 16 : Math.min(3, Inputs.depth(board)));
        program.play(SharkReference.firstMeal(board));
        Comparison found = compare(Subject.SHARK, board, program.text);
        assertThat(found.line()).as(found::text).isEqualTo((long) program.boardLines.get(program.corrupt));
        assertThat(found.text().chars().filter(c -> c == '*').count())
                .as(found::text)
                .isEqualTo(3); // the heading and two marks
    }

    @Property(seed = "3", tries = 100)
    void otherLinesOfNumbersAreNoBoards(@ForAll Random random) throws IOException {
        String noise = Stream.generate(() -> random.nextInt(4) + " " + random.nextInt(4) + " " + random.nextInt(9) + " "
                        + random.nextInt(40) + "\n")
                .limit(200)
                .collect(Collectors.joining());
        assertThat(compare(Subject.SHARK, Inputs.deepBoard(random, 20), noise).read())
                .isZero();
    }

    /** In the first sample, fish 1 swaps with fish 15, and then fish 2 faces the shark. This program lets it in. */
    @Test
    void saysWhatShouldHaveHappened() {
        Run run = Run.fed("""
                after fish 1
                0 2 1 9
                3 15 14 10
                6 13 4 11
                16 8 5 12
                after fish 2
                2 0 1 9
                3 15 14 10
                6 13 4 11
                16 8 5 12
                """, "shark testdata/shark/sample-1.in --compare -");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.prose())
                .contains(
                        "Boards read: 2.",
                        "line 7",
                        "meal 1 (eaten: 7), after fish 2 has moved",
                        "S* 3* 1 9 2* .* 1 9 2* 15 14 10 3* 15 14 10")
                .endsWith("there, fish 2 at (0,1) faces the shark, "
                        + "turns from ← to ↙, and swaps with fish 3 at (1,0). 33 ");
    }

    @Test
    void aWrongFirstMoveIsNotTakenForTheBoardBeforeIt() {
        Run run = Run.fed("0 2 1 9 3 0 14 10 6 13 4 11 16 8 5 12", "shark testdata/shark/sample-1.in --compare -");
        assertThat(run.prose()).contains("after fish 1 has moved", "3 15* 14 10 3 .* 14 10");
    }

    /** Directions count from 0 here, and fish 2 has kept the one that it turned away from. */
    @Test
    void showsDirectionsAndOnlyTheMovesThatMatter() {
        Run run = Run.fed("""
                [[], [2, 2], [9, 2], [10, 0]]
                [[6, 0], [12, 1], [1, 7], [14, 6]]
                [[16, 0], [5, 1], [15, 5], [13, 0]]
                [[3, 3], [4, 2], [11, 3], [8, 6]]
                """, "shark testdata/shark/sample-1.in --compare -");
        assertThat(run.prose())
                .contains("S 2↙* 9← 10↑ S 2←* 9← 10↑", "fish 2 at (0,1) faces the shark")
                .doesNotContain("fish 1 at", "fish 16 at");
    }

    /** A stands for the first sample's right board after its first meal, and a slash for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A//0 0 9 10/6 0 0 14/16 5 0 0/0 0 11 0                             | 2 | 6
            0 2 2 10/6 6 1 14/16 16 16 13/3 4 4 13                             | 1 | 1
            7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2/\
            0 0 9 10/6 0 0 14/16 5 0 0/0 0 11 0                                | 2 | 2
            0 2 9 10/6 12 1 14/at 1 2/16 5 15 13/3 4 8 11                      | 1 | 1
            A/6 1 12 13 9 4 0 15 2 3 14 5 11 7 10 8                            | 1 | 0
            A/0 4 3 1/1 2 8 7/1 2 6 1/4 3 4 7                                  | 1 | 0
            @ 2 9 10/6 12 1 14/16 5 15 13/3 4 11 8/6 9 10 14/16 @ _ 1/5 2 13 8/3 4 11 15 | 2 | 0
            (\033[31m-1\033[0m 2 9 10/6 12 1 14/16 5 15 13/3 4 11 8             | 1 | 0
            """)
    void tellsBoardsFromOtherLines(String printed, long read, long line) throws IOException {
        int[] sample = Inputs.parse(Files.readString(Path.of("testdata/shark/sample-1.in")));
        Comparison found = compare(
                Subject.SHARK,
                sample,
                printed.replace("A", "0 2 9 10/6 12 1 14/16 5 15 13/3 4 11 8").replace('/', '\n'));
        assertThat(List.of(found.read(), found.line())).containsExactly(read, line);
    }

    /** The first sample's board after meal 1, and then what follows if the shark eats fish 2, which is not ahead. */
    @Test
    void aWrongMealIsNotBlamedOnTheFish() throws IOException {
        int[] sample = Inputs.parse(Files.readString(Path.of("testdata/shark/sample-1.in")));
        Comparison found = compare(
                Subject.SHARK,
                sample,
                "0 2 9 10 6 12 1 14 16 5 15 13 3 4 11 8\n0 0 9 10 6 12 1 14 16 5 15 13 3 4 11 8");
        assertThat(found.text().replace('\n', ' '))
                .contains("eats fish 2 at (0,1), which it cannot reach")
                .doesNotContain("swaps");
    }

    @Test
    void showsTheFirstWrongGame() {
        Run run = Run.fed(
                "1 1 1 1 1 1 1 1 2 2 135\n1 1 1 1 1 1 1 2 2 2 7\n0 1 2 3 0 0 0 0 0 0 200", "yut --compare - " + YUT);
        assertThat(run.prose()).contains("first wrong one: 2 | 1 1", "not 7");
    }

    @Test
    void namesTheFirstPositionOfTheBestLineThatWasNeverPrinted() {
        String explained = Run.of("shark --moves testdata/shark/sample-1.in").out();
        Run run = Run.fed(
                explained.substring(0, explained.indexOf("Meal 2")), "shark testdata/shark/sample-1.in --compare -");
        assertThat(run.exit()).isZero();
        assertThat(run.prose()).contains("Boards read: 2.", "meal 2, where the shark eats fish 15 at (2,2)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1 1 1 1 1 1 1 1 2 2                     | 0 | "read":1,"total":135          | there is a better one
            best: [1,1,1,1,1,1,1,1,2,2] 135         | 0 | "read":1,"total":135          | and scores 190
            7 7~136: 0 0 0 0 0 0 0 0 1 1            | 1 | "read":1,"line":2,"total":135 | its total is 135, not 136
            0 1 2 3 0 0 0 0 0 0~1 1 1 1 1 1 1 1 2 2 | 1 | "read":2,"line":1,"turn":5    | 2 to 4, as piece 1 stands on 4
            1 2 3 4 1 2 3 4 1 2                     | 1 | "read":1,"line":1,"turn":5    | piece 1 cannot go from 2 to 4
            1 2 3 4 1 2 3 4 1 2~1 1 1 1 1 1 1 1 2 2 | 0 | "read":1,"total":135          | best of them: 2
            1 2 2 2 1 2 1 1 2 1                     | 0 | "read":1,"total":190          | is a best game
            """)
    void replaysYutGames(String printed, int exit, String json, String words) {
        Run run = Run.fed(printed.replace('~', '\n'), "yut --compare - " + YUT);
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.prose()).contains(words);
        assertThat(Run.fed(printed.replace('~', '\n'), "yut --json --compare - " + YUT)
                        .out())
                .endsWith("\"answer\":190,\"comparison\":{" + json + "}}\n");
    }

    @Property(seed = "4", tries = 200)
    void aRightYutProgramIsNeverAccused(@ForAll Random random) throws IOException {
        int[] rolls = Inputs.rolls(random);
        int base = random.nextInt(2);
        var printed = new StringBuilder(Arrays.toString(rolls) + "\n" + Arrays.toString(rolls) + " 200\n");
        int best = 0;
        for (int games = 0; games < 5; games++) {
            List<Integer> pieces = new ArrayList<>();
            YutReference game = YutReference.start(rolls);
            while (pieces.size() < 10) {
                int piece = random.ints(0, 4).filter(game::canMove).findFirst().orElseThrow();
                game = game.move(piece);
                pieces.add(piece + base);
            }
            best = Math.max(best, game.total());
            printed.append(
                    List.of(pieces + "", pieces + " = " + game.total(), game.total() + " by " + pieces)
                                    .get(games % 3) + "\nat 2 4 6 8\n");
        }
        Comparison found = compare(Subject.YUT, rolls, printed);
        assertThat(List.of(found.read(), found.line(), found.details())).containsExactly(5L, 0L, Map.of("total", best));
    }

    @Tag("slow")
    @Test
    void saysWhenTheRestWasNotRead() {
        var endless = new CircularInputStream("1 1 1 1 1 1 1 1 2 2 135\n".getBytes(UTF_8), -1);
        Run run = Run.at(Run.NO_TERMINALS, endless, "yut --compare - " + YUT);
        assertThat(run.exit()).isZero();
        assertThat(run.out()).contains("Games read: " + (64 << 20) / 24 + ".", "after its first 64 MiB was not read");
    }

    @Test
    void withNothingToReadItShowsWhatToPrint() {
        Run run = Run.fed("hello 1 2 3\n0 4 0 0 0 0 0 0 0 0", "yut --compare - " + YUT);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("holds no game", "file=sys.stderr");
    }
}
