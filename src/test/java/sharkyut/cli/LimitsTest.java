package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.judge.JudgeLimits;
import sharkyut.judge.language.SourceFile;
import sharkyut.judge.process.Command;
import sharkyut.judge.process.Execution;
import sharkyut.judge.process.Limits;
import sharkyut.support.Subject;

/** The judge's limits, which hold unless others are given. These need python3 and gcc. */
@EnabledOnOs(OS.LINUX)
class LimitsTest {
    @TempDir
    Path folder;

    private Map<?, ?> check(String options, String name, String source) throws IOException {
        return Run.of(
                        "check shark --json -d testdata/shark/sample-1.in" + options,
                        Files.writeString(folder.resolve(name), source))
                .json()
                .get(0);
    }

    @ParameterizedTest
    @CsvSource({
        "SHARK, a.c, 2, 512",
        "SHARK, a.java, 2, 1040",
        "SHARK, a.py, 2, 1056",
        "SHARK, command, 2, 1152",
        "YUT, a.c, 4, 512",
        "YUT, a.java, 10, 1040",
        "YUT, a.py, 16, 1056",
        "YUT, command, 16, 1152"
    })
    void theyDependOnThePuzzleAndTheLanguage(Subject subject, String name, int seconds, int megabytes) {
        Limits limits =
                new JudgeLimits(subject.puzzle, SourceFile.languageOf(name).orElse(null)).byDefault();
        assertThat(limits.cpu()).hasSeconds(seconds);
        assertThat(limits.kilobytes()).isEqualTo(megabytes * 1024L);
    }

    @ParameterizedTest
    @CsvSource({"'', MLE", "' -m 700', AC"})
    void moreMemoryThanTheJudgeGaveFails(String options, String verdict) throws IOException {
        String source = """
                #include <stdio.h>
                #include <unistd.h>
                volatile char all[560 << 20];
                int main() { for (int i = 0; i < sizeof all; i += 4096) all[i] = 1; sleep(1); puts("33"); }
                """;
        assertThat(check(options, "a.c", source).get("verdict")).isEqualTo(verdict);
    }

    /** The program watches its own CPU time, so a busy machine changes nothing. The judge allowed one second. */
    @ParameterizedTest
    @CsvSource({"0, '', AC, false", "1.3, '', AC, true", "2.5, '', TLE, false", "2.5, ' -t 60', AC, true"})
    void twiceTheJudgesTimeFailsAndOnceIsANote(String seconds, String options, String verdict, boolean hasNote)
            throws IOException {
        Map<?, ?> result =
                check(options, "a.py", "import time\nwhile time.process_time() < " + seconds + ": pass\nprint(33)");
        assertThat(result.get("verdict")).isEqualTo(verdict);
        assertThat(result.containsKey("note")).isEqualTo(hasNote);
    }

    /** The run is past its time on the processor, and past ten seconds, when it prints. */
    @Test
    @Tag("slow")
    void aSlowProgramIsLetFinishSoThatItsAnswerIsSeen() throws IOException {
        var patient = new Limits(Duration.ofMinutes(15), Duration.ofSeconds(1), 1 << 20);
        String program = "import time\nwhile time.process_time() < 11: pass\nprint(7)";
        Execution run = Command.of(List.of("python3", "-c", program)).run("", patient, OutputStream.nullOutputStream());
        assertThat(run.ending()).isEqualTo(Execution.Ending.SLOW_EXIT);
        assertThat(run.stdout()).isEqualTo("7\n");
    }

    @Test
    void waitingIsNoCpuTime() throws IOException {
        assertThat(check("", "a.py", "import time\ntime.sleep(2.5)\nprint(33)").get("verdict"))
                .isEqualTo("AC");
    }

    @Test
    void aTimeOutStatesTheLimitAsItWasGiven() throws IOException {
        assertThat(Run.of("check yut -t 0.05 -d testdata/yut/sample-1.in -- sleep 9")
                        .prose())
                .contains("stopped after 0.05 s");
    }
}
