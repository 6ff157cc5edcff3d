package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static sharkyut.cli.Run.ROLLS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Element;
import sharkyut.support.Subject;

class CheckTest {
    @TempDir
    Path folder;

    private void save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private void savePair(String input, String answer) throws IOException {
        save(input, ROLLS);
        save(answer, "190\r\n");
    }

    @ParameterizedTest
    @EnumSource
    void theEnginePassesTheBundledSuite(Subject subject) throws IOException {
        Run run = Run.of("check", subject.puzzle.name());
        assertThat(run.exit()).isZero();
        assertThat(run.out())
                .endsWith("\n" + subject.testdata().size() + " passed, 0 failed\n")
                .hasLineCount(2)
                .containsPattern("slowest case: [\\w-]+ \\(\\d+ ms\\)");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void showsAFewFailuresAndTheCommandThatDiagnoses() throws Exception {
        for (int i = 1; i <= 8; i++) {
            savePair(i + ".in", i + ".out");
        }
        Path xml = folder.resolve("report.xml");
        Run run = Run.of("check yut -t 99 --junit", xml, "-d", folder, "--", "cut", "-c1");
        assertThat(run.out().lines().filter(line -> line.startsWith("WA "))).hasSize(3);
        assertThat(run.out())
                .contains("and 5 more", "0 passed, 8 failed (8 WA)")
                .contains(" stress yut ", " --input " + folder)
                .endsWith(" -- cut -c1\n");
        assertThat(xml).content().contains("name=\"sharkyut.yut cut -c1\" tests=\"8\" failures=\"8\" errors=\"0\"");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void takesCasesFromAPipe() {
        assertThat(Run.fed(ROLLS.repeat(3), "check yut -d - -- echo 190").out()).endsWith("3 passed, 0 failed\n");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSuggestionDoesNotWaitForThePipeThatIsGone() {
        String piped = "\n  echo 1 2 3 4 1 2 3 4 1 2 | ";
        assertThat(Run.fed(ROLLS, "check yut -d - -- echo 7").out()).contains(piped);
        assertThat(Run.fed(ROLLS, "stress yut --input - -- echo 7").out()).contains(piped);
    }

    @Test
    void saysWhenTheAnswerFileIsWrong() throws IOException {
        save("a.in", ROLLS);
        save("a.out", "191");
        Run run = Run.of("check yut -d", folder);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .contains("the answer file is wrong: it says 191, and the right answer is 190")
                .endsWith("wrong answer files: 1\n");
        assertThat(Run.of("check yut --json -d", folder).json().get(0).get("engine"))
                .isEqualTo("190");
        assertThat(Run.of("check yut -d", folder, "--", "echo", "190").out()).doesNotContain("stress");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theProgramGetsTheExactFormatAndItsArgumentsUntouched() throws IOException {
        Files.writeString(folder.resolve("a.in"), "예제 1\r\n[" + ROLLS.strip().replace(" ", ", ") + "]", UTF_16);
        Files.writeString(folder.resolve("a.out"), "190", UTF_16);
        Run run = Run.of(
                "check yut --json -d",
                folder,
                "--",
                "sh",
                "-c",
                "cat; echo \"$@\"",
                "sh",
                "@pom.xml",
                "$HOME",
                "-j",
                "--");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.json().get(0).get("actual")).isEqualTo(ROLLS + "@pom.xml $HOME -j --");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void reportsStayWellFormedWhateverIsPrinted() throws Exception {
        savePair("<a&b>.in", "<a&b>.out");
        String noise = "printf '\\000\\033[2J\\377]]>\"<&\\357\\277\\277' | tee /dev/stderr";
        Path xml = folder.resolve("report.xml");

        Run text = Run.of("check yut --junit", xml, "-d", folder, "--", "sh", "-c", noise);
        assertThat(text.out()).startsWith("WA  <a&b>").contains("\n" + ROLLS).doesNotContain("\033", "\0");
        var report =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(xml.toFile());
        assertThat(((Element) report.getElementsByTagName("testcase").item(0)).getAttribute("name"))
                .isEqualTo("<a&b>");
        assertThat(((Element) report.getElementsByTagName("failure").item(0)).getAttribute("type"))
                .isEqualTo("WA");

        var json = Run.of("check yut --json -d", folder, "--", "sh", "-c", noise)
                .json()
                .get(0);
        assertThat(json.keySet())
                .map(String::valueOf)
                .filteredOn(key -> !key.equals("kilobytes"))
                .containsExactly(
                        "name", "verdict", "expected", "actual", "millis", "input", "stderr", "exit", "symptom");
        assertThat(json.get("input")).isEqualTo(ROLLS);
        assertThat(json.get("verdict")).isEqualTo("WA");
        assertThat(json.get("expected")).isEqualTo("190");
    }
}
