package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HabitsTest {
    private static final String SAMPLE = "testdata/yut/sample-1.in";

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            echo 7                                   | ignores-input | same answer whatever the input
            true                                     | no-output     | prints nothing
            echo No such file $$ >&2; exit 2         | never-runs    | never gets going
            read a b; echo $a $b; echo '#1' 19${a#1}0 | extra-output  | Its last number, 190, is right.
            read a b; echo answer: $a                | extra-output  | Its last number, 1, is wrong too.
            read a b; echo 19$((a - 1)); echo $$ ms  | extra-output  | Its first line is the right answer.
            echo $$                                  | unsteady      | on another run: got
            read a b; echo $a                        |               | expected 190, got 1
            read a b; exit $a                        |               | exit code 1
            """)
    void recognisesAHabit(String script, String symptom, String words) throws IOException {
        assertThat(Run.of("check yut -d", SAMPLE, "--", "sh", "-c", script).prose())
                .contains(words);
        assertThat(Run.of("check yut --json -d", SAMPLE, "--", "sh", "-c", script)
                        .json()
                        .get(0)
                        .get("symptom"))
                .isEqualTo(symptom);
    }
}
