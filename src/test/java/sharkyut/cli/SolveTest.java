package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sharkyut.cli.Run.ROLLS;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Objects;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveTest {
    @Test
    void numbersInPlaceOfFilesAreShownThePipe() {
        Run.of("yut 1 2 3 4 1 2 3 4 1 2").isRefused(2, "echo 1 2 3 4 1 2 3 4 1 2 | ");
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/forms/forms.tsv", delimiter = '\t', numLinesToSkip = 1)
    void readsEachForm(String file, String arguments, int exit, String answers, String error) {
        Run run = Run.of(arguments, "src/test/resources/forms/" + file);
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.out()).isEqualTo(answers == null ? "" : answers.replace(' ', '\n') + "\n");
        assertThat(run.err()).hasLineCount(error == null ? 0 : 1).containsPattern(Objects.toString(error, ""));
    }

    @Test
    void aLongCrLfBatchKeepsItsAnswersAndLineNumbersButIsNotStrict() {
        String cases = Run.ROLLS.replace("\n", "\r\n").repeat(500);
        Run run = Run.fed(cases + "9\r\n" + cases, "yut --batch");
        assertThat(run.out()).isEqualTo("190\n".repeat(500));
        assertThat(run.err()).startsWith("<stdin>:501:1:");
        assertThat(Run.fed(Run.ROLLS + cases, "yut --batch --strict").err()).startsWith("<stdin>:2:20:");
    }

    @Test
    void solvesFilesAndStdinInOrder() {
        assertThat(Run.fed(ROLLS, "17825 testdata/yut/sample-2.in - testdata/yut/sample-3.in"))
                .isEqualTo(Run.printing("133\n190\n214\n"));
    }

    @Test
    void keepsTheAnswersBeforeAMissingFile() {
        Run run = Run.of("19236 testdata/shark/sample-1.in @missing");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEqualTo("33\n");
        assertThat(run.err()).startsWith("cannot read @missing");
    }

    @Test
    void answersATypedCaseWithoutReadingOn() {
        InputStream typed =
                new SequenceInputStream(new ByteArrayInputStream(ROLLS.getBytes(UTF_8)), new BrokenInputStream());
        assertThat(Run.at(Run.TERMINALS, typed, "yut"))
                .isEqualTo(new Run(0, "190\n", "Type or paste the 10 rolls, each 1 to 5.\n"));
    }

    @Test
    void printsJsonAndStatistics() {
        assertThat(Run.fed(ROLLS, "yut --json")).isEqualTo(Run.printing("{\"puzzle\":\"yut\",\"answer\":190}\n"));
        Run run = Run.fed(ROLLS, "yut --json --stats");
        assertThat(run.out()).matches("\\{\"puzzle\":\"yut\",\"answer\":190,\"nodes\":\\d+}\n");
        assertThat(run.err()).matches("cases: 1, nodes visited: \\d+, cut-offs by the bound: \\d+, time: [\\d.]+ ms\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --help        | stress
            shark --help  | 7 6 2 3 15 6 9 8
            yut -h        | 10 rolls
            check --help  | 1.in
            gen --help    | --hard
            help stress   | stress yut sol.py
            help 17825    | 10 rolls
            help 윷놀이   | 10 rolls
            상어 -h       | 7 6 2 3 15 6 9 8
            help          | stress
            --version     | sharkyut 0.
            """)
    void helps(String arguments, String expected) {
        Run run = Run.of(arguments);
        assertThat(run.exit()).isZero();
        assertThat(run.out()).contains(expected).doesNotContain("\033");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            shrak                    | Did you mean 'shark'?
            yut --bacth              | Did you mean '--batch'?
            yut -j 0                 | --jobs must be from 1
            yut testdata             | cannot read testdata
            yut --batch --svg a.svg  | one case
            gen go                   | one of shark, yut
            gen shark --all          | too many
            gen yut --all --hard     | --all
            gen yut -n 0             | at least 1
            check yut python3 sol.py | put -- before
            check yut --             | no command
            check yut -t NaN         | --time-limit
            stress yut               | name the puzzle
            check yut -j many        | --jobs cannot be 'many'
            yut --lang fr            | one of en, ko
            help me                  | unknown argument 'me'
            yut --compare -          | must come from a file
            yut --compare a --batch  | one case
            yut --svg - --json       | does not go with
            yut docs/example.py      | stress yut docs/example.py
            yut --svg pic.PNG        | Call it pic.svg
            stress yut a.py b.py     | one program at a time
            check yut -m 0           | --memory-limit
            yut --assume pieces:2,pieces:3 | contradict each other
            """)
    void refusesMisuse(String arguments, String cause) {
        Run.of(arguments).isRefused(2, cause);
    }

    @Test
    void solvesUnderAssumedMistakes() {
        String witness = "1 2 4 2 5 4 5 3 3 3\n";
        assertThat(Run.fed(witness + witness, "yut --batch --assume two-40s")).isEqualTo(Run.printing("217\n217\n"));
        assertThat(Run.fed(witness, "yut --explain --json --assume two-40s").out())
                .contains("\"total\":217}]}");
        assertThat(Run.fed(witness, "yut --svg - --assume two-40s").out()).contains("217 with the mistakes");
        assertThat(Run.of("shark testdata/shark/sample-1.in --assume first-fish-twice,meals:1")
                        .out())
                .isEqualTo("14\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"two-41s", "pieces:10", "points:39=1", "points:38=100", "two-40s,", "turn-90"})
    void anUnknownMistakeShowsTheForms(String names) {
        Run run = Run.fed(ROLLS, "yut --assume", names);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("points:SQUARE=N", "two-40s", "0..99", "A13");
    }

    @Test
    void anInternalErrorDoesNotLookLikeAFailedCase() {
        Run.at(Run.NO_TERMINALS, new BrokenInputStream(new StackOverflowError()), "yut")
                .isRefused(3, "internal error");
    }
}
