package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sharkyut.cli.Run.ROLLS;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sharkyut.reference.Inputs;
import sharkyut.reference.SharkReference;
import sharkyut.support.Subject;

class BatchTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "1 1 1 1 1 1 1 1 1 1\n"})
    void aLabelBeforeHalfACaseIsNoComment(String before) {
        Run run = Run.fed(before + "#1 4 3 5 2 1\n3 3 3 3 3\n#2 1 2 3 4 1\n2 3 4 1 2\n", "yut --batch");
        assertThat(run.err()).contains("found a # label before only a part of a case");
        assertThat(run.out()).isEqualTo(before.isEmpty() ? "" : "133\n");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void aCaseThatIsCommentedOutStaysAComment() {
        assertThat(Run.fed("#1 2 3 4 1 2 3 4 1 2\n1 1 1 1 1\n1 1 1 1 1\n", "yut --batch"))
                .isEqualTo(Run.printing("133\n"));
    }

    private static final Random RANDOM = new Random(1);
    private static final List<int[]> BOARDS =
            Stream.generate(() -> Inputs.board(RANDOM)).limit(20_000).toList();
    private static final String INPUT =
            BOARDS.stream().map(Subject.SHARK.puzzle.format()::write).collect(Collectors.joining());
    private static final String ANSWERS =
            BOARDS.stream().map(board -> SharkReference.solve(board) + "\n").collect(Collectors.joining());

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void answersInInputOrder(int jobs) {
        assertThat(Run.fed(INPUT, "shark --batch -j", jobs)).isEqualTo(Run.printing(ANSWERS));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void jsonGivesTheLineOnWhichEachCaseStarts(String ending) throws IOException {
        assertThat(Run.fed(INPUT.replace("\n", ending), "shark --batch --json -j 2")
                        .json())
                .extracting(answer -> answer.get("file") + ":" + answer.get("line"))
                .isEqualTo(IntStream.range(0, BOARDS.size())
                        .mapToObj(board -> "-:" + (4 * board + 1))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "'2/ROLLS//Case 2:/1 2 3 4 1/2 3 4 1 2', 2 5",
        "'/1/2/3/4/1/2/3/4/1/2/ROLLS', 2 12",
        "'# note/#1 ROLLS/Output/190/ROLLS', 2 5"
    })
    void aCaseStartsAtItsFirstNumber(String input, String lines) throws IOException {
        String text = input.replace("ROLLS", ROLLS.strip()).replace('/', '\n');
        assertThat(Run.fed(text, "yut --batch --json").json())
                .extracting(answer -> answer.get("line").toString())
                .containsExactly(lines.split(" "));
    }

    @Test
    void jsonNamesEachOfSeveralFilesAsItWasGiven() {
        assertThat(Run.fed("\n" + ROLLS, "yut --json ./testdata//yut/sample-2.in -"))
                .isEqualTo(Run.printing("""
                        {"puzzle":"yut","answer":133,"file":"./testdata//yut/sample-2.in","line":1}
                        {"puzzle":"yut","answer":190,"file":"-","line":2}
                        """));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aBadCaseLeavesExactlyTheEarlierAnswers(int jobs) {
        Run run = Run.fed(INPUT + "17 1\n" + INPUT, "shark --batch -j", jobs);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEqualTo(ANSWERS);
        assertThat(run.err()).startsWith("<stdin>:80001:1: found '17'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "2"})
    void answersBeforeWaitingForMore(String jobs) {
        var out = new ByteArrayOutputStream();
        List<String> printedAtEachWait = new ArrayList<>();
        InputStream script = new InputStream() {
            private InputStream sent = InputStream.nullInputStream();

            @Override
            public int read() throws IOException {
                if (available() == 0 && printedAtEachWait.size() < 3) {
                    printedAtEachWait.add(out.toString(UTF_8));
                    sent = new ByteArrayInputStream(ROLLS.getBytes(UTF_8));
                }
                return sent.read();
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return super.read(bytes, offset, Math.min(length, 1));
            }

            @Override
            public int available() throws IOException {
                return sent.available();
            }
        };
        new Cli(new Streams(script, out, out, Run.NO_TERMINALS)).run("yut", "--batch", "-j", jobs);
        assertThat(printedAtEachWait).containsExactly("", "190\n", "190\n190\n");
    }
}
