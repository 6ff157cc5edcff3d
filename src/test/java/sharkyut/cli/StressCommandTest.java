package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sharkyut.reference.Inputs;
import sharkyut.reference.YutReference;

@DisabledOnOs(OS.WINDOWS)
class StressCommandTest {
    /** Right on every bundled case, since it looks the answer up. */
    private static final String LOOK_UP = "cat \"$(grep -lx \"$(cat)\" testdata/yut/*.in | sed 's/in$/out/')\"";

    @Test
    void reportsAndSavesACounterexample(@TempDir Path folder) throws IOException {
        Run run = Run.of("stress yut --seed 5 --json -d", folder, "--", "echo", "7");
        Map<?, ?> report = run.json().get(0);
        String input = (String) report.get("input");
        String answer = String.valueOf(YutReference.solve(Inputs.parse(input)));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(report)
                .isEqualTo(Map.of(
                        "verdict",
                        "WA",
                        "cases",
                        1,
                        "seed",
                        5,
                        "input",
                        input,
                        "expected",
                        answer,
                        "actual",
                        "7",
                        "suspects",
                        List.of(),
                        "stderr",
                        ""));
        assertThat(folder.resolve("yut-counterexample-1.in")).content().isEqualTo(input);

        Run.of("stress yut -d", folder, "--", "false");
        assertThat(Run.of("check yut -d", folder).out()).endsWith("2 passed, 0 failed\n");
    }

    @Test
    void aCrashIsAFindingWithCommandsToRepeatIt() {
        Run run = Run.of("stress yut --seed 5 -t 30 -- sh -c", "echo 'it broke' >&2; exit 9");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .startsWith("RE on case 1")
                .contains("exit code 9", "| it broke", "yut --explain")
                .contains("stress yut --seed 5 --time-limit 30 -- sh -c 'echo '\\''it broke'\\'' >&2; exit 9'\n");
    }

    @Test
    void aCleanHuntIsNotCalledAProof() throws IOException {
        Run run = Run.of("stress yut -n 5 -- sh -c", LOOK_UP);
        assertThat(run.exit()).isZero();
        assertThat(run.out()).contains("in 5 cases", "not a proof");
        assertThat(Run.of("stress yut --seed 5 --max-time 1e-9 --json -- sh -c", LOOK_UP)
                        .json())
                .containsExactly(Map.of("verdict", "AC", "cases", 1, "seed", 5));
    }
}
