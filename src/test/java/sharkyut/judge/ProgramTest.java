package sharkyut.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sharkyut.judge.process.Command;
import sharkyut.judge.process.Execution;
import sharkyut.judge.process.Limits;
import sharkyut.reference.Inputs;
import sharkyut.support.Processes;
import sharkyut.yut.Yut;

@DisabledOnOs(OS.WINDOWS)
class ProgramTest {
    private static final Case SAMPLE = Case.solved(new Yut(), "sample", Inputs.parse("1 2 3 4 1 2 3 4 1 2"));

    /** Only a run that should time out has a short limit, so a slow machine changes no verdict. */
    private static Result run(String script, Verdict expected) throws Exception {
        Duration limit = Duration.ofMillis(expected == Verdict.TLE ? 500 : 100_000);
        Result result = Result.of(
                SAMPLE,
                Command.of(List.of("sh", "-c", script))
                        .run(SAMPLE.input(), Limits.of(limit), OutputStream.nullOutputStream()));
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

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"answer: -7.|-7", "231.0|231", "a-5|5", "took 0.25|", "none|", "12345678901|"})
    void findsTheWholeNumberInAnOutput(String output, Integer number) {
        assertThat(AnswerPlace.numbersIn(output).values().stream().findAny()).isEqualTo(Optional.ofNullable(number));
    }

    /** The child cannot be found, and holds the pipe open. The answer must not be waited for, nor given up. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void keepsTheOutputWhenThePipeNeverEnds() throws Exception {
        run("env -i setsid sleep 3 & sleep 0.1; echo 190", Verdict.AC);
    }

    @Test
    void showsOnlyTheTailOfStderr() throws Exception {
        assertThat(run("seq 100000 >&2; exit 3", Verdict.RE).stderrShown())
                .hasSize(10)
                .endsWith("100000");
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 1024})
    void showsTheLineOfAJavaException(int frames) throws Exception {
        String script = "(seq 500; echo 'Exception in thread \"main\" java.lang.StackOverflowError'; "
                + "yes '\tat Main.dfs(Main.java:7)' | head -n " + frames + ") >&2; exit 1";
        assertThat(run(script, Verdict.RE).stderrShown())
                .hasSize(10)
                .first()
                .asString()
                .endsWith("StackOverflowError");
    }

    @Test
    void keepsTheCauseOfALongSanitizerReport() throws Exception {
        String script = "(seq 50; echo '==7==ERROR: AddressSanitizer: heap-buffer-overflow'; "
                + "yes '  Shadow bytes' | head -n 400) >&2; exit 1";
        assertThat(run(script, Verdict.RE).stderrShown()).first().asString().endsWith("heap-buffer-overflow");
    }

    @Test
    void namesTheSignalOrTheWindowsStatus() throws Exception {
        assertThat(Failure.complaint(run("kill -SEGV $$", Verdict.RE)).toString())
                .contains("SIGSEGV (an index out of range");
        assertThat(Failure.complaint(Result.of(
                                SAMPLE,
                                new Execution(Execution.Ending.EXIT, 0xC00000FD, "", "", Execution.Usage.of(0, 0))))
                        .toString())
                .contains("0xC00000FD, STATUS_STACK_OVERFLOW");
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
