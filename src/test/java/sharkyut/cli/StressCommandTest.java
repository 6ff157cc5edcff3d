package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.output.BrokenOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.puzzle.Rules;
import sharkyut.reference.Inputs;
import sharkyut.support.Subject;
import sharkyut.support.Wording;

@DisabledOnOs(OS.WINDOWS)
class StressCommandTest {
    /** Right on every bundled case, since it looks the answer up. */
    private static final String LOOK_UP = "cat \"$(grep -lx \"$(cat)\" testdata/yut/*.in | sed 's/in$/out/')\"";

    @TempDir
    Path folder;

    /** The first case of every yut hunt, as released. */
    @Test
    void reportsAndSavesACounterexample() throws IOException {
        Run run = Run.of("stress yut --seed 5 --json -d", folder, "--", "echo", "7");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).isEqualTo("""
                {"verdict":"WA","cases":1,"seed":5,"expected":"231","actual":"7","suspects":[],\
                "input":"5 3 2 5 2 4 4 2 4 1\\n","stderr":"","exit":0,"symptom":"ignores-input"}
                """);
        assertThat(folder.resolve("yut-counterexample-1.in")).hasContent("5 3 2 5 2 4 4 2 4 1");

        Run.of("stress yut -d", folder, "--", "false");
        assertThat(Run.of("check yut -d", folder).out()).endsWith("2 passed, 0 failed\n");
    }

    @Test
    void aReportEndsWithOneCommand() {
        Run run = Run.of("stress yut --seed 5 -t 30 -- sh -c", "read a b; echo 'it broke' >&2; exit $a");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .startsWith("Counterexample (seed 5)")
                .contains("exit code 5", "| it broke", "echo 5 3 2 5 2 4 4 2 4 1 | ")
                .endsWith("yut --explain\n");
        assertThat(Run.of("stress yut --seed 5 -t 30 -- sh -c", "echo '7'").out())
                .endsWith("stress yut --seed 5 --time-limit 30 -- sh -c 'echo '\\''7'\\'''\n");
    }

    @Test
    void theSuggestedCommandKeepsTheLanguage() {
        assertThat(Run.of("--lang en stress 윷놀이 -- sh -c", "read a b; exit $a")
                        .out()
                        .lines()
                        .filter(line -> line.contains("--lang en")))
                .hasSize(1);
    }

    @Test
    void aProgramThatNeverRunsHasNoCounterexample() {
        Run run = Run.of("stress yut -- sh -c", "echo SyntaxError >&2; exit 1");
        assertThat(run.out())
                .startsWith("The program does not run")
                .contains("| SyntaxError")
                .doesNotContain("5 3 2 5");
    }

    @Test
    void anUnsteadyProgramShowsBothResults() throws IOException {
        assertThat(Run.of("stress yut -- sh -c", "echo $$").prose())
                .containsPattern("got (\\d+). Another run of the same input: got (?!\\1 )")
                .contains("uninitialised");
    }

    @Test
    void aCleanHuntIsNotCalledAProof() throws IOException {
        Run run = Run.of("stress yut -n 5 -- sh -c", LOOK_UP);
        assertThat(run.exit()).isZero();
        assertThat(run.prose()).contains("cases tried: 5,", "not a proof");
        assertThat(Run.of("stress yut --seed 5 --max-time 1e-9 --json -- sh -c", LOOK_UP)
                        .json())
                .containsExactly(Map.of("verdict", "AC", "cases", 1, "seed", 5));
    }

    @Test
    void aProgramThatSharesAFileFailsAndIsToldOfOneJob() {
        String scratch = "'" + folder.resolve("scratch") + "'";
        Run run = Run.of(
                "stress yut -n 8 -j 4 -- sh -c", "cat >" + scratch + "; sleep 0.05; exec <" + scratch + "; " + LOOK_UP);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.prose()).contains("different results", "if your program writes a file, add -j 1");
    }

    @Test
    void theCasesOfAFailedCheckComeFirst() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.in"), "1 2 1 2 1 2 1 2 1 3\n");
        String wrongOnMine = "read all; [ \"$all\" = '1 2 1 2 1 2 1 2 1 3' ] && echo 7 || echo $all | " + LOOK_UP;
        assertThat(Run.of("stress yut -n 5 -- sh -c", wrongOnMine).exit()).isZero();
        assertThat(Run.of("stress yut -n 5 --json --input", mine, "--", "sh", "-c", wrongOnMine)
                        .out())
                .startsWith("{\"verdict\":\"WA\",\"cases\":1,");
    }

    @Test
    void aCompileErrorHasItsObject() throws IOException {
        Run run = Run.of("stress yut --json", Files.writeString(folder.resolve("a.c"), "int main( {"));
        assertThat(run.json().get(0).get("verdict")).isEqualTo("CE");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void aClosedPipeDoesNotLoseTheCounterexample() {
        var closed = new BrokenOutputStream((Throwable) new IOException("Broken pipe"));
        var streams =
                new Streams(InputStream.nullInputStream(), closed, OutputStream.nullOutputStream(), Run.NO_TERMINALS);
        assertThat(new Cli(streams).run("stress", "yut", "-d", folder.toString(), "--", "echo", "7"))
                .isEqualTo(3);
        assertThat(folder.resolve("yut-counterexample-1.out")).hasContent("231");
    }

    /** It prints the first fish. Several mistakes do that, and any will do. */
    @Test
    void namesTheMistakeAndKeepsTheShortestCounterexample() throws IOException {
        Map<?, ?> report = Run.of("stress shark --seed 1 --json -d", folder, "--", "sh", "-c", "read a b; echo $a")
                .json()
                .get(0);
        Rules named = Subject.SHARK.assuming((String) ((List<?>) report.get("suspects")).get(0));
        assertThat(Subject.SHARK.sample(1, 500)).allMatch(board -> named.answer(board) == board[0]);
        assertThat(folder.toFile().list()).hasSize(2);
        assertThat(folder.resolve("shark-counterexample-1.in")).content().isEqualTo(report.get("input"));
        assertThat(Subject.SHARK
                        .choices("", Inputs.parse((String) report.get("input")))
                        .size())
                .isEqualTo(2);

        Run run = Run.of("stress shark --seed 1 -- sh -c", "read a b; echo debug 1; echo $a");
        assertThat(run.prose())
                .containsOnlyOnce("other text")
                .contains(
                        "The search stops after meal 1.",
                        "Cause: Your program answers as if this were so: The search stops");
    }

    @Tag("slow")
    @Test
    void aRightNumberAmongOtherTextIsCalledRight() {
        Run run = Run.of("stress yut -- sh -c", "printf '#1 '; " + LOOK_UP + " 2>/dev/null; true");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.prose())
                .contains("expected 231, but other text was printed", "The answer itself, 231, is right.")
                .doesNotContain(Wording.of("stress.cause.names"));
    }

    @Test
    void comparesTheDebugOutputUnasked() throws IOException {
        String program = "read a b; echo 0 0 0 0 0 0 0 0 0 0 99 >&2; exit $a";
        assertThat(Run.of("stress yut --json -- sh -c", program).json().get(0).get("comparison"))
                .isEqualTo(Map.of("read", 1, "line", 1, "turn", 5));
        assertThat(Run.of("stress yut -- sh -c", program).prose())
                .contains("piece 0 is on the finish", "1 | 0 0 0 0 0 0 0 0 0 0 99");
    }

    /** The first program shows that the advice is given at all. The second prints a game, and the third never runs. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            input(); exit(3)                                             | true
            input(); print(*[0] * 4, *[1] * 6, file=sys.stderr); exit(3) | false
            exit(3)                                                      | false
            """)
    void advisesToPrintOnlyAProgramThatRunsAndPrintsNoGame(String code, boolean isAdvised) throws IOException {
        Run run = Run.of("stress yut --seed 1", Files.writeString(folder.resolve("a.py"), "import sys; " + code));
        assertThat(run.prose().contains(Wording.of("yut.compare.advice")))
                .as(run::out)
                .isEqualTo(isAdvised);
    }
}
