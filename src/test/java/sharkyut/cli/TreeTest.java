package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static sharkyut.cli.Run.ROLLS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import sharkyut.output.Columns;
import sharkyut.output.Storyboard;
import sharkyut.reference.Inputs;
import sharkyut.reference.Position;
import sharkyut.reference.SharkReference;
import sharkyut.reference.YutReference;
import sharkyut.support.Subject;

class TreeTest {
    /** The largest tree among 100,000 games of gen --hard. It has hundreds of cuts. */
    private static final String LARGE = "3 5 4 5 2 5 3 5 4 2";

    private record Visit(Position position, Map<Map<?, ?>, Position> untried) {
        Visit(Position position) {
            this(position, position.moves().get());
        }
    }

    @AfterEach
    void restore() {
        Languages.choose("--lang=en");
    }

    private static Run tree(Subject subject, int[] numbers, String options) {
        return Run.fed(subject.puzzle.format().write(numbers), subject.puzzle.name() + " --tree" + options);
    }

    @Property(seed = "1", tries = 200)
    void aSharkSearchIsLegalAndLeavesOutNothingBetter(@ForAll Random random) throws IOException {
        checkShark(Inputs.deepBoard(random, random.nextInt(40)));
    }

    @Test
    void afterAPerfectGameTheBoundCutsTheSharkEverywhere() throws IOException {
        int[] board = Inputs.parse(Files.readString(Path.of("testdata/shark/eats-all-sixteen.in")));
        checkShark(board);
        assertThat(tree(Subject.SHARK, board, "").out()).contains("cut: at most 136, and the best is already 136");
    }

    private static void checkShark(int[] board) throws IOException {
        check(
                Subject.SHARK,
                board,
                Position.ofShark(board),
                SharkReference.firstMeal(board).nodes());
    }

    @Property(seed = "2", tries = 60)
    void aYutSearchIsLegalAndLeavesOutNothingBetter(@ForAll Random random) throws IOException {
        int[] rolls = Inputs.rolls(random);
        check(
                Subject.YUT,
                rolls,
                Position.ofYut(rolls),
                YutReference.start(rolls).nodes());
    }

    private static void check(Subject subject, int[] numbers, Position start, long plainNodes) throws IOException {
        List<Map<?, ?>> events = events(subject, numbers);
        replay(events, start);

        // The yut search counts the start as a node. It does not enter a position that it has seen.
        long nodes = (subject == Subject.YUT ? 1 : 0) + count(events, "move") - count(events, "seen");
        Run plain = Run.fed(subject.puzzle.format().write(numbers), subject.puzzle.name() + " --stats");
        assertThat(plain.err()).contains("nodes visited: " + nodes + ",");
        Run text = tree(subject, numbers, "");
        assertThat(text.prose()).contains("Nodes visited: " + nodes + ".", "and visits " + plainNodes + ".");
        assertThat(Pattern.compile("(?m)^(?:\\| )*(move|best|cut|undo(?=: put))")
                        .matcher(text.out())
                        .results())
                .map(line -> line.group(1))
                .isEqualTo(events.stream().map(event -> event.get("event")).toList());
    }

    private static List<Map<?, ?>> events(Subject subject, int[] numbers) throws IOException {
        List<Map<?, ?>> events = new ArrayList<>();
        for (Object event :
                (List<?>) tree(subject, numbers, " --json").json().get(0).get("search")) {
            events.add((Map<?, ?>) event);
        }
        return events;
    }

    private static long count(List<Map<?, ?>> events, String word) {
        return events.stream().filter(event -> event.containsValue(word)).count();
    }

    /** Plays the events on the reference. */
    private static void replay(List<Map<?, ?>> events, Position start) {
        Deque<Visit> line = new ArrayDeque<>(List.of(new Visit(start)));
        int best = 0;
        for (Map<?, ?> event : events) {
            Visit here = line.element();
            switch ((String) event.get("event")) {
                case "move" -> {
                    Map<?, ?> move = new HashMap<>(event);
                    move.keySet().removeAll(List.of("event", "total"));
                    assertThat(here.untried()).containsKey(move);
                    line.push(new Visit(here.untried().remove(move)));
                }
                case "undo" -> {
                    assertThat(bestOf(here.untried())).isLessThanOrEqualTo(best);
                    line.pop();
                }
                case "best" -> {
                    assertThat(here.position().total()).isGreaterThan(best);
                    best = here.position().total();
                }
                case "cut" -> checkCut(event, here, best);
                default -> fail("unknown event " + event);
            }
            assertThat(event.get("total")).isEqualTo(line.element().position().total());
        }
        assertThat(line).hasSize(1);
        assertThat(best).isEqualTo(start.best().getAsInt());
    }

    /** A cut drops all the moves that are left. */
    private static void checkCut(Map<?, ?> cut, Visit here, int best) {
        if (cut.get("reason").equals("bound")) {
            assertThat((int) cut.get("ceiling")).isBetween(bestOf(here.untried()), best);
        } else {
            assertThat(cut.get("reason")).isEqualTo("seen");
            assertThat(here.position().best().getAsInt()).isLessThanOrEqualTo(best);
        }
        here.untried().clear();
    }

    private static int bestOf(Map<Map<?, ?>, Position> moves) {
        return moves.values().stream()
                .filter(next -> !next.repeats())
                .mapToInt(next -> next.best().getAsInt())
                .max()
                .orElse(0);
    }

    @ParameterizedTest
    @CsvSource({"SHARK, en", "SHARK, ko", "YUT, en", "YUT, ko"})
    void textFits80ColumnsAndEndsWithTheAnswer(Subject subject, String language) throws IOException {
        for (Path file : subject.testdata().keySet()) {
            String text = Run.of(subject.puzzle.name() + " --tree --lang " + language, file)
                    .out();
            assertThat(text.lines()).allMatch(line -> Columns.width(line) <= 80);
            assertThat(text).endsWith("\n" + Files.readString(Subject.answerFile(file)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBatchGivesTheTreesOfItsCasesInOrder(Subject subject) {
        var input = new StringBuilder();
        var trees = new StringBuilder();
        for (int[] numbers : subject.sample(1, 40)) {
            input.append(subject.puzzle.format().write(numbers));
            trees.append(tree(subject, numbers, "").out());
        }
        assertThat(Run.fed(input.toString(), subject.puzzle.name() + " --tree --batch -j 2"))
                .isEqualTo(Run.printing(trees.toString()));
    }

    @Test
    void mistakesCannotBeAssumed() {
        Run.fed(ROLLS, "yut --tree --assume two-40s").isRefused(2, "--tree does not go with --assume");
    }

    @Test
    void thePictureHasABoxOfItsOwnForEachMoveAndCut(@TempDir Path folder) throws Exception {
        Path picture = folder.resolve("tree.svg");
        Run.fed(ROLLS, "yut --tree --svg", picture);
        assertThat(Run.fed(LARGE, "yut --tree --svg", picture).exit()).isZero();

        List<Map<?, ?>> events = events(Subject.YUT, Inputs.parse(LARGE));
        assertThat(places(picture, Storyboard.SHADE)).hasSize((int) count(events, "cut"));
        assertThat(places(picture, Storyboard.INK)).hasSize((int) count(events, "best"));
        assertThat(places(picture, Storyboard.TRAIL)).hasSize(10);
        assertThat(places(picture, Storyboard.SHADE, Storyboard.INK, Storyboard.PAPER))
                .hasSize(1 + (int) (count(events, "move") + count(events, "cut"))) // the first is the background
                .doesNotHaveDuplicates();
    }

    /** Where the boxes of these colours are. */
    private static List<String> places(Path picture, String... fills) throws Exception {
        NodeList boxes = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(picture.toFile())
                .getElementsByTagName("rect");
        List<String> places = new ArrayList<>();
        for (int i = 0; i < boxes.getLength(); i++) {
            Element box = (Element) boxes.item(i);
            if (List.of(fills).contains(box.getAttribute("fill"))) {
                places.add(box.getAttribute("x") + "," + box.getAttribute("y"));
            }
        }
        return places;
    }
}
