package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class SymptomsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '"', textBlock = """
            read a b; seq -f 'step %g' $a; echo 0         ~ ignores-input ~ same answer whatever the input
            echo 7                                        ~ ignores-input ~ same answer whatever the input
            true                                          ~ no-output     ~ prints nothing
            read a b c; [ $a$b = 12 ] || echo 7           ~               ~ nothing was printed
            echo No such file $$ >&2; exit 2              ~ never-runs    ~ before it reads any input
            read a; echo IndexError >&2; exit 1           ~               ~ exit code 1
            read a b; echo '#1' 19${a#1}0 | cut -c1-6     ~ extra-output  ~ The answer itself, 190, is right.
            read a b; echo answer: $a                     ~ extra-output  ~ It also prints other text
            read a b; echo 19$((a - 1)); echo $$ ms       ~ extra-output  ~ The answer itself, 190, is right.
            read a b; echo 19$((a - 1)); echo nodes: 10   ~ extra-output  ~ The answer itself, 190, is right.
            echo None                                     ~               ~ prints no whole number
            echo $$                                       ~ unsteady      ~ Another run of the same input: got
            read a b; echo $a                             ~               ~ expected 190, got 1
            read t; [ ${#t} = 1 ] || { echo no int: $t >&2; exit 1; }; echo 5 ~ ~ exit code 1
            read t; [ ${#t} = 1 ] && read a b c && echo $((b == 2 ? 190 : 133)) ~ ~ the input has no count line
            """)
    void tellsTheSymptom(String script, String symptom, String words) throws IOException {
        String check = "check yut -d testdata/yut/sample-1.in";
        assertThat(Run.of(check + " -- sh -c", script).prose()).contains(words);
        assertThat(Run.of(check + " --json -- sh -c", script).json().get(0).get("symptom"))
                .isEqualTo(symptom);
    }
}
