package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sharkyut.cli.Run.ROLLS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sharkyut.puzzle.Rules;
import sharkyut.reference.Inputs;
import sharkyut.reference.SharkReference;
import sharkyut.reference.YutReference;
import sharkyut.shark.game.SharkRules;
import sharkyut.stress.naming.Mistake;
import sharkyut.support.Subject;
import sharkyut.yut.game.YutRules;

class ExplainTest {
    private static Map<?, ?> explain(Subject subject, int[] numbers) throws IOException {
        return Run.fed(subject.puzzle.format().write(numbers), subject.puzzle.name() + " --explain --json")
                .json()
                .get(0);
    }

    @Property(seed = "1", tries = 200)
    void sharkStepsAreTheFirstBestLineOfTheReference(@ForAll Random random) throws IOException {
        int[] numbers = Inputs.deepBoard(random, random.nextInt(20));
        int answer = SharkReference.solve(numbers);
        List<Object> steps = new ArrayList<>();
        for (SharkReference meal = SharkReference.firstMeal(numbers); meal != null; ) {
            var board = Arrays.stream(meal.board())
                    .map(row -> Arrays.stream(row)
                            .map(fish ->
                                    fish == null ? null : Map.of("fish", fish.number(), "direction", fish.direction()))
                            .toList())
                    .toList();
            steps.add(Map.of(
                    "row",
                    meal.row(),
                    "column",
                    meal.column(),
                    "fish",
                    meal.eaten().number(),
                    "direction",
                    meal.eaten().direction(),
                    "total",
                    meal.total(),
                    "board",
                    board));
            meal = meal.nextMeals().stream()
                    .filter(next -> next.best() == answer)
                    .findFirst()
                    .orElse(null);
        }
        assertThat(explain(Subject.SHARK, numbers))
                .isEqualTo(Map.of("puzzle", "shark", "answer", answer, "steps", steps));
    }

    @Property(seed = "2", tries = 40)
    void yutStepsAreTheFirstBestLineOfTheReference(@ForAll Random random) throws IOException {
        int[] rolls = Inputs.rolls(random);
        int answer = YutReference.solve(rolls);
        List<Object> steps = new ArrayList<>();
        YutReference game = YutReference.start(rolls);
        for (int roll : rolls) {
            int piece = 0;
            while (!game.canMove(piece) || game.move(piece).best() < answer) {
                piece++;
            }
            YutReference next = game.move(piece);
            steps.add(Map.of(
                    "roll",
                    roll,
                    "piece",
                    piece + 1,
                    "from",
                    game.names().get(piece),
                    "to",
                    next.names().get(piece),
                    "points",
                    next.total() - game.total(),
                    "total",
                    next.total()));
            game = next;
        }
        assertThat(explain(Subject.YUT, rolls)).isEqualTo(Map.of("puzzle", "yut", "answer", answer, "steps", steps));
    }

    @Property(seed = "3", tries = 30)
    void eachFishMovesAsInTheReference(@ForAll Random random) throws IOException {
        int[] numbers = Inputs.board(random);
        var boards = SharkReference.firstMeal(numbers).history();
        List<Object> moves = new ArrayList<>();
        for (int fish = 1; fish <= 16; fish++) {
            if (fish != numbers[0]) {
                List<Integer> from = place(boards.get(moves.size()), fish);
                var after = boards.get(moves.size() + 1);
                List<Integer> to = place(after, fish);
                moves.add(Map.of(
                        "fish", fish, "from", from, "to", to, "direction", after[to.get(0)][to.get(1)].direction()));
            }
        }
        var steps = (List<?>) Run.fed(Subject.SHARK.puzzle.format().write(numbers), "shark --explain --moves --json")
                .json()
                .get(0)
                .get("steps");
        assertThat(((Map<?, ?>) steps.get(0)).get("moves")).isEqualTo(moves);
    }

    private static List<Integer> place(SharkReference.Fish[][] board, int fish) {
        int cell = Arrays.stream(board)
                .flatMap(Arrays::stream)
                .map(it -> it != null && it.number() == fish)
                .toList()
                .indexOf(true);
        return List.of(cell / 4, cell % 4);
    }

    @ParameterizedTest
    @CsvSource({
        "shark, sample-1, the shark faces the wall",
        "shark, probe-fish-rest-after-meal-15-b, no fish is ahead of the shark",
        "shark, eats-all-sixteen, every fish is eaten"
    })
    void saysWhyTheGameEnds(String puzzle, String name, String ending) {
        assertThat(Run.of(puzzle + " --explain", Path.of("testdata", puzzle, name + ".in"))
                        .out())
                .contains("Game over: " + ending + ".");
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void everyMistakenGameCanBeToldAndEndsOnItsAnswer(Subject subject) throws IOException {
        int[] numbers = Inputs.parse(Files.readString(subject.folder().resolve("sample-3.in")));
        for (Mistake mistake : subject.rulebook.mistakes().all().subList(0, 250)) {
            Rules rules = subject.rulebook.mistakes().under(List.of(mistake));
            int told = rules instanceof SharkRules shark
                    ? shark.game(numbers).best()
                    : ((YutRules) rules).bestGame(numbers, List.of()).total();
            assertThat(told).as(mistake.name()).isEqualTo(rules.answer(numbers));
            assertThat(rules.explain(numbers).svg("a: b")).as(mistake.name()).contains("</svg>");
            assertThat(rules.explain(numbers).text(true).lines())
                    .as(mistake.name())
                    .allMatch(line -> line.length() <= 80);
        }
    }

    @ParameterizedTest
    @EnumSource
    void textFits80ColumnsAndEndsWithTheAnswer(Subject subject) throws IOException {
        for (Path file : subject.testdata().keySet()) {
            String text =
                    Run.of(subject.puzzle.name() + " --explain --moves", file).out();
            assertThat(text.lines()).allMatch(line -> line.length() <= 80 && !line.endsWith(" "));
            assertThat(text).endsWith("\n" + Files.readString(Subject.answerFile(file)));
        }
    }

    /** In the tree of ten 5s, pieces are alike, blocked and finished, and a turn is left with illegal moves alone. */
    @ParameterizedTest
    @CsvSource({
        "shark, sample-1, --explain, shark-sample-1.txt",
        "shark, lowest-answer, --explain, shark-lowest-answer.txt",
        "shark, sample-2, --tree, shark-sample-2-tree.txt",
        "yut, sample-1, --explain, yut-sample-1.txt",
        "yut, sample-4, --explain, yut-sample-4.txt",
        "yut, sample-4, --tree, yut-sample-4-tree.txt"
    })
    void textMatchesItsGoldenFile(String puzzle, String name, String option, String golden) {
        assertThat(Path.of("src/test/resources/golden", golden))
                .content(UTF_8)
                .isEqualTo(Run.of(puzzle, option, Path.of("testdata", puzzle, name + ".in"))
                        .out());
    }

    @ParameterizedTest
    @CsvSource({"shark, --svg, shark.svg", "yut, --svg, yut.svg", "shark, --tree --svg, tree.svg"})
    void theDocsShowTheRealPictures(String puzzle, String options, String picture, @TempDir Path folder) {
        Run.of(puzzle + " " + options, folder.resolve("a.svg"), Path.of("testdata", puzzle, "sample-1.in"));
        assertThat(Path.of("docs", picture)).hasSameBinaryContentAs(folder.resolve("a.svg"));
    }

    @ParameterizedTest
    @CsvSource({"shark, lowest-answer, Meal 1:", "shark, eats-all-sixteen, Meal 16:", "yut, sample-4, Turn 10:"})
    void drawsEveryStepInOneSelfContainedFile(String puzzle, String name, String lastStep, @TempDir Path folder)
            throws Exception {
        Path input = Path.of("testdata", puzzle, name + ".in");
        Path picture = folder.resolve("a.svg");
        assertThat(Run.of(puzzle + " --svg", picture, input))
                .isEqualTo(Run.printing(Files.readString(Subject.answerFile(input))));
        var svg =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(picture.toFile());
        assertThat(svg.getDocumentElement().getTextContent()).contains(lastStep);
        assertThat(picture).content(UTF_8).doesNotContain("href", "<script", "@import");
    }

    @Test
    void aFailedPictureChangesNoFile(@TempDir Path folder) throws IOException {
        Path old = Files.writeString(folder.resolve("old"), ROLLS);
        Run.fed("1 2 3", "yut --svg", folder.resolve("new.svg")).isRefused(2, "end of input");
        Run.of("yut --svg", old, old).isRefused(2, "left alone");
        Run.fed(ROLLS, "yut --svg", folder.resolve("missing/a.svg")).isRefused(3, "cannot write");
        assertThat(folder.toFile().list()).containsExactly("old");
        assertThat(old).content().isEqualTo(ROLLS);
    }
}
