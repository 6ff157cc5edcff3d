package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sharkyut.judge.language.Program;
import sharkyut.judge.language.SourceFile;
import sharkyut.judge.language.Workshop;
import sharkyut.judge.process.Execution;
import sharkyut.judge.process.Limits;
import sharkyut.support.Slip;

/** A program gets the verdict that it would get by itself. The answer is 33. These need python3 and g++. */
@EnabledOnOs(OS.LINUX)
class RunsAsItselfTest {
    private static final String CHECK = "check shark --json -d testdata/shark/sample-1.in";
    private static final Path PROGRAMS = Slip.FOLDER.resolve("runs");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "goes-to-its-folder.py, AC,",
        "sets-a-builtin.py, AC,",
        "raises-its-stack.py, AC,",
        "Garbage.java, AC,",
        "endless-recursion.py, RE, 4"
    })
    void getsItsOwnVerdict(String file, String verdict, Integer line) throws IOException {
        Map<?, ?> result =
                Run.of(CHECK + " -t 60", PROGRAMS.resolve(file)).json().get(0);
        assertThat(result.get("verdict")).isEqualTo(verdict);
        assertThat(result.get("fault") instanceof Map<?, ?> fault ? fault.get("line") : null)
                .isEqualTo(line);
    }

    @Test
    void pythonDecidesWhatItTakes() throws IOException {
        Path source = PROGRAMS.resolve("cp949-comment.py");
        assertThat(Run.of(CHECK, source).json().get(0).get("verdict"))
                .isEqualTo(Run.of(CHECK + " -- python3", source).json().get(0).get("verdict"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "def f(n): return f(n - 1) if n else 33\nprint(f(997))",
                "import os\nprint(open(os.path.join(os.path.dirname(__file__), 'answer.txt')).read())"
            })
    void pythonHasItsWholeRecursionAndItsOwnFolder(String source) throws IOException {
        Files.writeString(folder.resolve("answer.txt"), "33");
        assertThat(Run.of(CHECK, Files.writeString(folder.resolve("a.py"), source))
                        .exit())
                .isZero();
    }

    @Test
    void aRecursionThatAllocatesGetsItsLine() throws IOException {
        assertThat(Run.of(CHECK + " -m 150", PROGRAMS.resolve("CopiesWithoutEnd.java"))
                        .out())
                .containsPattern("\"fault\":\\{\"line\":[345],\"message\":\"stack overflow");
    }

    @Test
    void aFullJavaHeapIsMle() throws IOException {
        assertThat(Run.of(CHECK + " -m 200", PROGRAMS.resolve("Garbage.java"))
                        .json()
                        .get(0)
                        .get("verdict"))
                .isEqualTo("MLE");
    }

    @Test
    void threadsThatSpinMeetOurLimitBeforeTheSystems() throws IOException {
        try (var workshop = new Workshop(command -> {})) {
            Program program = workshop.build(SourceFile.read(PROGRAMS.resolve("threads-spin.cpp")));
            var limits = new Limits(Duration.ofSeconds(3), Duration.ofSeconds(1), 1 << 20);
            assertThat(program.run("", limits, OutputStream.nullOutputStream()).ending())
                    .isEqualTo(Execution.Ending.TIME);
        }
    }

    @Test
    void aThreadsChildCounts() throws IOException {
        assertThat(Run.of(CHECK + " -m 100 -- python3", PROGRAMS.resolve("child-of-a-thread.py"), "thread")
                        .out())
                .contains("\"MLE\"");
    }
}
