package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which sources in a folder are run. Each writes its name into a log when it is. */
@DisabledOnOs(OS.WINDOWS)
class FolderTest {
    private static final String CHECK = "check yut -d testdata/yut/sample-1.in";

    private Path study;
    private Path log;

    @BeforeEach
    void makeStudy(@TempDir Path folder) throws IOException {
        study = Files.createDirectories(folder.resolve("yut/study"));
        log = Files.createFile(folder.resolve("log"));
    }

    private void write(String... names) throws IOException {
        for (String name : names) {
            Files.createDirectories(study.resolve(name).getParent());
            Files.writeString(
                    study.resolve(name), "print('%s', file=open(r'%s', 'a'))\nprint(190)".formatted(name, log));
        }
    }

    private List<String> ran() throws IOException {
        return Files.readAllLines(log);
    }

    @Test
    void onlySolutionsRunAndTheRestAreCounted() throws IOException {
        write("17825/a.py", "kim/BOJ_17825.py", "tools/update_readme.py", "19236/a.py", "kim/sol.py");
        Run run = Run.of(CHECK, study);
        assertThat(ran()).containsExactly("17825/a.py", "kim/BOJ_17825.py");
        assertThat(run.err()).containsOnlyOnce("(17825, the word yut or its title): 3. To include a file");
        assertThat(run.exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".cache/a.py",
                "._a.py",
                "env/pyvenv.cfg env/lib/a.py",
                "out/CMakeCache.txt out/CMakeFiles/a.py",
                "node_modules/gyp/a.py",
                "module-info.java package-info.java"
            })
    void whatToolsMadeIsLeftOut(String names) throws IOException {
        study = study.resolve("17825");
        write("sol.py");
        write(names.split(" "));
        assertThat(Run.of(CHECK, study).exit()).isZero();
        assertThat(ran()).containsExactly("sol.py");
    }

    @Test
    void aSolutionBesideAToolsMarkIsNotPassedOverInSilence() throws IOException {
        write("kim/17825.py", "lee/17825.py", "lee/CMakeCache.txt");
        assertThat(Run.of(CHECK, study).err()).contains("npm): " + study.resolve("lee") + ".");
        Run.of(CHECK, study.resolve("lee")).isRefused(2, "Nothing was run. Left out");
        assertThat(ran()).containsExactly("kim/17825.py");
    }

    @Test
    void aBadLinkStopsNothingAndLeadsNowhere() throws IOException {
        write("17825/a.py", "lee/b.py", "update_readme.py");
        Files.createSymbolicLink(study.resolve("17825/gone.py"), Path.of("nowhere"));
        Files.createSymbolicLink(study.resolve("17825/up"), Path.of(".."));
        Files.createSymbolicLink(study.resolve("17825/lee"), Path.of("../lee"));
        Run run = Run.of(CHECK, study.resolve("17825"));
        assertThat(ran()).containsExactly("17825/a.py", "lee/b.py");
        assertThat(run.err()).contains("gone.py, ", "17825/up.");
        assertThat(run.exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"17825/.", "17825/kim/.."})
    void dotsStandForTheFoldersOwnName(String given) throws IOException {
        write("17825/kim/a.py");
        assertThat(Run.of(CHECK, study.resolve(given)).exit()).isZero();
    }

    @Test
    void aNamedFileIsJudgedOnceAndNotCountedAsPassedOver() throws IOException {
        write("17825.py", "sol.py", ".hidden/a.py");
        Run run = Run.of(
                CHECK, study, study.resolve("./sol.py"), study.resolve("17825.py"), study.resolve(".hidden/a.py"));
        assertThat(ran()).containsExactly("17825.py", "sol.py", ".hidden/a.py");
        assertThat(run.err().lines()).allMatch(line -> line.startsWith("using: "));
    }

    /** The folder above the study names the problem, which does not count. */
    @Test
    void withNoSolutionNothingRunsAndTheCommandIsShown() throws IOException {
        write("kim.py", "lee/a.py", "node_modules/a.py");
        Run run = Run.of(CHECK, study);
        run.isRefused(2, "Nothing was run.");
        assertThat(ran()).isEmpty();
        String command = run.err().substring(run.err().lastIndexOf("check yut")).strip();
        assertThat(Run.of(command).exit()).isZero();
        assertThat(ran()).containsExactly("kim.py", "lee/a.py");
    }

    @Test
    void aWholeRepositoryIsNotSuggested() throws IOException {
        for (int problem = 1000; problem < 1030; problem++) {
            write(problem + ".py");
        }
        Run.of(CHECK, study).isRefused(2, "sample-1.in FILE...\n");
    }

    @Test
    void aFolderOfCasesOrAnEmptyNameIsNoFolderOfSolutions() {
        Run.of("check yut testdata/yut").isRefused(2, "put -d before it");
        Run.of("check yut", "").isRefused(2, "give source files");
    }
}
