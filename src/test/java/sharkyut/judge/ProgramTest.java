package sharkyut.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.reference.Inputs;
import sharkyut.support.Processes;
import sharkyut.yut.Yut;

@DisabledOnOs(OS.WINDOWS)
class ProgramTest {
    private static final Case SAMPLE = new Case(new Yut(), "sample", Inputs.parse("1 2 3 4 1 2 3 4 1 2"), "190");

    /** Only a run that should time out has a short limit, so a slow machine changes no verdict. */
    private static Result run(String script, Verdict expected) throws Exception {
        Duration limit = Duration.ofSeconds(expected == Verdict.TLE ? 1 : 100);
        Result result = new Program(List.of("sh", "-c", script), limit).run(SAMPLE);
        assertThat(result.verdict()).isEqualTo(expected);
        return result;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            printf ' \\r\\n190 \\r\\n\\n'                    # AC
            exec <&-; echo 190; echo debug >&2               # AC
            yes | head -c 9000000 >&2; echo 190              # AC
            printf '%1048576s' 190                           # AC
            printf '%1048577s' 190                           # OLE
            yes                                              # OLE
            echo 190 190                                     # WA
            echo 1 90                                        # WA
            true                                             # WA
            echo 190; exit 1                                 # RE
            exit 127                                         # RE
            kill -SEGV $$                                    # RE
            trap '' TERM; echo 190; yes >&2                  # TLE
            """)
    void givesTheVerdict(String script, Verdict verdict) throws Exception {
        run(script, verdict);
    }

    @Test
    void showsOnlyTheTailOfStderr() throws Exception {
        assertThat(run("seq 100000 >&2; exit 3", Verdict.RE).stderrTail())
                .hasLineCount(11)
                .endsWith("| 100000\n");
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource({"sleep, wait, TLE", "sleep, echo 190, AC", "setsid sleep, echo 190, AC", "env -i sleep, echo 190, AC"})
    void leavesNoChildBehind(String child, String ending, Verdict verdict, @TempDir Path folder) throws Exception {
        Path pid = folder.resolve("pid");
        run(child + " 1000 & echo $! >'" + pid + "'; " + ending, verdict);
        Processes.awaitEnd(Files.readString(pid).strip());
    }
}
