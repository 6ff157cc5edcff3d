package sharkyut.input;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.input.CircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sharkyut.input.CaseReader.Mode;
import sharkyut.support.Subject;

class CaseReaderTest {
    private static final String ROLLS = "1 2 3 4 1 2 3 4 1 2";
    private static final String ERROR = "in:\\d+:\\d+: found [^\\p{Cc}]{1,250}, expected [^\\p{Cc}]+";
    private static final List<String> SEPARATORS =
            List.of(" ", "\t", ", ", ";", "][", "\u00A0", "\u3000", "\n", "\r", "\r\n", "\u2028", " # 7 8\n");

    /** The cases read, as the judge writes them, and then the error, if any. */
    private static List<String> read(Subject subject, InputStream bytes, Set<Mode> modes) throws IOException {
        Format format = subject.puzzle.format();
        List<String> read = new ArrayList<>();
        try {
            var reader = CaseReader.open("in", bytes, format, List.of(), modes);
            for (int[] numbers = reader.first(); numbers != null; numbers = reader.next()) {
                read.add(format.write(numbers));
            }
        } catch (BadInputException e) {
            read.add(e.getMessage());
        }
        return read;
    }

    private static List<String> yut(String text, Mode... modes) throws IOException {
        return read(Subject.YUT, new ByteArrayInputStream(text.getBytes(UTF_8)), Set.of(modes));
    }

    @Property(seed = "1")
    void anyBytesGiveAnError(@ForAll Subject subject, @ForAll byte[] bytes, @ForAll Set<Mode> modes)
            throws IOException {
        assertThat(read(subject, new ByteArrayInputStream(bytes), modes))
                .singleElement()
                .asString()
                .matches(ERROR);
    }

    /** A byte at a time, the fast lane never has a whole case to read. */
    @Property(seed = "2", tries = 2000)
    void damagedInputGivesValidCasesOrAnErrorHoweverItArrives(
            @ForAll Subject subject, @ForAll Random random, @ForAll boolean strict) throws IOException {
        byte[] bytes = Stream.generate(() -> subject.puzzle.format().write(subject.uniform.apply(random)))
                .limit(6)
                .collect(Collectors.joining())
                .getBytes(UTF_8);
        bytes[random.nextInt(bytes.length)] =
                (byte) (random.nextBoolean() ? random.nextInt() : '/' + random.nextInt(12));
        Set<Mode> modes = strict ? Set.of(Mode.BATCH, Mode.STRICT) : Set.of(Mode.BATCH);

        List<String> read = read(subject, new ByteArrayInputStream(bytes), modes);
        assertThat(read).isEqualTo(read(subject, trickle(bytes), modes));
        assertThat(read).allMatch(item -> item.matches(ERROR) || isValid(subject, item));
    }

    private static boolean isValid(Subject subject, String text) {
        return subject == Subject.YUT
                ? text.matches("([1-5]\\s){10}")
                : text.matches("(([1-9]|1[0-6]) [1-8]\\s){16}")
                        && Arrays.stream(text.replaceAll("(\\d+) \\d\\s", "$1 ").split(" "))
                                        .distinct()
                                        .count()
                                == 16;
    }

    private static InputStream trickle(byte[] bytes) {
        return new ByteArrayInputStream(bytes) {
            @Override
            public int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 1));
            }

            @Override
            public int available() {
                return 0;
            }
        };
    }

    @Property(seed = "3")
    void layoutAndEncodingDoNotMatter(@ForAll Subject subject, @ForAll Random random, @ForAll boolean wide)
            throws IOException {
        int[] numbers = subject.uniform.apply(random);
        String text = Arrays.stream(numbers)
                .mapToObj(number -> number + SEPARATORS.get(random.nextInt(SEPARATORS.size())))
                .collect(Collectors.joining("", "예제 입력 1\n", ""));
        assertThat(read(subject, new ByteArrayInputStream(text.getBytes(wide ? UTF_16 : UTF_8)), Set.of()))
                .containsExactly(subject.puzzle.format().write(numbers));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            rolls 1 2 3 4 1 2 3 4 1 2     | in:1:1: found 'rolls'
            Case #1: 1 2 3 4 1 2 3 4 1 2  | in:1:1: found 'Case'
            input: 1111111111             | in:1:1: found 'input:'
            r1 r2 r3 r4 r1 r2 r3 r4 r1 r2 | in:1:1: found 'r1'
            ```1 2 3 4 1 2 3 4 1 2```     | in:1:1: found '```1'
            17825 rolls 1 2               | in:1:1: found '17825'
            1 2 3 4 1 -> 190~2 3 4 1 2    | in:1:11: found an answer
            1 2 3 4 1 2 3 4 1 2 -> 190 7  | in:1:21: found '-'
            1 2 3 4 1 2 3 4 1 2~Output~190~7 | in:4:1: found '7'
            1 2 3 4 1 2 3 4 1 2~Output~1111111111 | in:3:1: found '1111111111'
            1 2 3 4 1 2 3 4 1 2~Input 2~190  | in:3:1: found '190'
            1 2 3 4 1 2 3 4 1 2 / 190     | in:1:21: found '/'
            10~1 2 3 4 1 2 3 4 1 2        | in:1:1: found '10'
            1 2 3 4 1~label~2 3 4 1 2     | in:2:1: found 'label'
            1 2 3 4 1 2 3 4 1 2 3         | in:1:21: found '3'
            1 2 3 4 1 2 3 4 1 2~190       | in:2:1: found '190'
            1 2 3 4 1 2 3 4 1 4294967297  | in:1:19: found '4294967297'
            1 2 3 4 1 2 3 4 1 2x          | in:1:19: found '2x'
            1 2 \033c 4                   | in:1:5: found '\\u001Bc'
            """)
    void namesThePlaceOfAnError(String text, String error) throws IOException {
        assertThat(yut(text.replace('~', '\n'))).singleElement().asString().startsWith(error);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"$|20", "'$\r\n'|20", "' $\n'|1", "'$ \n'|20", "'0$\n'|1", "'\uFEFF$\n'|1", "'$\n\n'|1"})
    void strictRefusesAllButTheExactForm(String form, int column) throws IOException {
        assertThat(yut(ROLLS + "\n", Mode.STRICT)).containsExactly(ROLLS + "\n");
        assertThat(yut(form.replace("$", ROLLS), Mode.STRICT))
                .singleElement()
                .asString()
                .matches("in:\\d:" + column + ":.*--strict.*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [BOJ 17825] 예제 1~$
            17825 주사위 윷놀이~$
            1번 예제~$ → 190 // right
            $~-> 190
            ```~$~```~Output:~```~190~```
            Roll 1,Roll 2,Roll 3,Roll 4,Roll 5,Roll 6,Roll 7,Roll 8,Roll 9,Roll 10~$
            case 12345~<$>
            '#1 $'
            '#12: $ -> 190'
            '#1 2 3 4 1 2 3 4 1 2~$~#2 $ 1'
            （$）~정답~190
            """)
    void passesOverLabelsAndMarkedAnswers(String text) throws IOException {
        assertThat(yut(text.replace("$", ROLLS).replace('~', '\n'))).containsExactly(ROLLS + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aCaseThatEndsEarlyIsBlamedWhereItEnds(String ending) throws IOException {
        assertThat(yut("1 2~3~4 1 2~~".replace("~", ending)).get(0))
                .startsWith("in:3:6: found the end of input after number 6");
    }

    @Test
    void aMissingAnswerDoesNotCostTheNextCaseARoll() throws IOException {
        String tall = ROLLS.replace(' ', '\n') + "\nOutput\n";
        assertThat(yut(tall + tall + "190\n", Mode.BATCH)).containsExactly(ROLLS + "\n", ROLLS + "\n");
    }

    @Test
    void numberedRowsAreCases() throws IOException {
        assertThat(yut("3\n#1 " + ROLLS + "\n#2 " + ROLLS + "\n" + ROLLS, Mode.BATCH))
                .hasSize(3)
                .containsOnly(ROLLS + "\n");
    }

    @Test
    void checksTheCountBothWays() throws IOException {
        assertThat(yut("3\n" + (ROLLS + "\n").repeat(3), Mode.BATCH)).hasSize(3).containsOnly(ROLLS + "\n");
        assertThat(yut("3\n" + (ROLLS + "\n").repeat(9), Mode.BATCH).get(3)).startsWith("in:5:1:");
        assertThat(yut("3\n" + (ROLLS + "\n").repeat(2), Mode.BATCH).get(2)).contains("a count of 3");
    }

    @Test
    void oneRollALineIsNotACount() throws IOException {
        assertThat(yut(ROLLS.replace(' ', '\n'), Mode.BATCH)).containsExactly(ROLLS + "\n");
    }

    @Test
    void keepsTheLimitsToTheCharacter() throws IOException {
        String longest = " ".repeat(65536 - ROLLS.length()) + ROLLS;
        assertThat(yut(longest)).containsExactly(ROLLS + "\n");
        assertThat(yut(" " + longest).get(0)).contains("at most 65536");

        String largest = "\n".repeat(1048576 - ROLLS.length()) + ROLLS;
        assertThat(yut(largest)).containsExactly(ROLLS + "\n");
        assertThat(yut("\n" + largest).get(0)).contains("at most 1048576");
        assertThat(yut("\n" + largest, Mode.BATCH)).containsExactly(ROLLS + "\n");
    }

    @ParameterizedTest
    @CsvSource({"32, 65536", "10, 1048576"})
    void refusesEndlessInput(byte repeated, String limit) throws IOException {
        assertThat(read(Subject.YUT, new CircularInputStream(new byte[] {repeated}, -1), Set.of())
                        .get(0))
                .contains(limit);
    }
}
