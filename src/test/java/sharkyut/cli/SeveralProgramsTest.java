package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sharkyut.support.Slip;

@DisabledOnOs(OS.WINDOWS)
class SeveralProgramsTest {
    @TempDir
    Path folder;

    private Run check(String options, String... names) throws IOException {
        Map<String, String> sources =
                Map.of("right.py", "print(190)", "wrong.py", "print(7)", "broken.c", "int main( {");
        List<Object> rest = new ArrayList<>(List.of(Files.writeString(folder.resolve("cases"), Run.ROLLS.repeat(3))));
        for (String name : names) {
            rest.add(Files.writeString(folder.resolve(name), sources.get(name)));
        }
        return Run.of("check yut " + options + "-d", rest.toArray());
    }

    @Test
    void eachGetsARowThoughOneDoesNotCompile() throws IOException {
        Run run = check("", "broken.c", "wrong.py", "right.py");
        assertThat(run.prose())
                .containsPattern("broken.c CE - .*wrong.py WA 0/3 \\S+cases#1 \\d+ ms .*right.py AC 3/3 - ");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void aFolderStandsForItsSourcesAndFailFastCountsOnlyWhatRan() throws IOException {
        folder = Files.createDirectory(folder.resolve("17825"));
        check("", "wrong.py", "right.py");
        assertThat(Run.of("check yut --fail-fast -d", folder.resolve("cases"), folder)
                        .prose())
                .containsPattern("right.py AC 3/3 .*wrong.py WA 0/1 ");
    }

    @Test
    void aFolderIsReadAtAnyDepthAndAProgramForTheOtherPuzzleIsCalledSo() throws IOException {
        folder = Files.createDirectory(folder.resolve("17825"));
        Files.writeString(Files.createDirectory(folder.resolve("bob")).resolve("sol.py"), "print(7)");
        Files.writeString(Files.createDirectory(folder.resolve(".venv")).resolve("hidden.py"), "print(7)");
        Files.copy(Slip.FOLDER.resolve("shark1.py"), folder.resolve("bob/shark.py"));
        Run run = Run.of("check yut -d testdata/yut/sample-1.in", folder);
        assertThat(run.prose())
                .containsPattern("shark.py solves shark - .*bob/sol.py WA 0/1 .*a solution to that puzzle")
                .doesNotContain("hidden.py");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void aMistypedNameIsNoCompileError() throws IOException {
        Run run = Run.of("check yut", Files.writeString(folder.resolve("right.py"), "print(190)"), "typo.py");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("typo.py: no such file");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void jsonNamesTheProgramAndFailFastStopsEach() throws IOException {
        Run run = check("--json --fail-fast ", "wrong.py", "right.py", "broken.c");
        assertThat(run.json())
                .map(object -> Path.of((String) object.get("program")).getFileName() + " " + object.get("verdict"))
                .containsExactly("wrong.py WA", "right.py AC", "right.py AC", "right.py AC", "broken.c CE");
        assertThat(check("", "wrong.py", "right.py").exit()).isEqualTo(1);
    }

    @Test
    void junitHasASuiteForEachAndNoClassCalledPy() throws IOException {
        assertThat(check("--junit - ", "right.py", "broken.c").out())
                .containsPattern("(?s)right.py\" tests=\"3\".*right_py\" name=.*"
                        + "broken.c\" tests=\"1\" failures=\"0\" errors=\"1\"");
    }
}
