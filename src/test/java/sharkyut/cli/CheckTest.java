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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Element;
import sharkyut.suite.Subject;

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
        assertThat(run.out()).endsWith("\n" + subject.testdata().size() + " passed, 0 failed\n");
    }

    @Test
    void findsEveryLayoutInNaturalOrder() throws IOException {
        savePair("case-10.in", "case-10.out");
        savePair("case-2.IN", "CASE-2.Ans");
        savePair("data/secret/1.in", "data/secret/1.ans");
        savePair("third/input.txt", "third/Output.txt");
        save("._case-2.in", "hidden");
        save(".git/1.in", "hidden");
        assertThat(Run.of("check yut --json -d", folder).json())
                .<Object>map(object -> object.get("name"))
                .containsExactly("case-2", "case-10", "data/secret/1", "third");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            notes.txt | 1       | b.out | 190     | a.in has no answer file
            a.in      | 1 2 6   | a.out | 190     | a.in:1:5: found '6'
            a.out     | ''      | b.out | 190     | found no answer
            a.out     | 190 130 | b.out | 190     | expected one number
            a.out     | 190     | a.ans | 191     | different answers
            """)
    void refusesAFlawedFolder(String file, String text, String otherFile, String otherText, String cause)
            throws IOException {
        save("a.in", ROLLS);
        save(file, text);
        save(otherFile, otherText);
        Run.of("check yut -d", folder).isRefused(2, cause);
    }

    @Test
    void nothingPassesByAccident() {
        Run.of("check yut -d", folder).isRefused(2, "no cases");
        Run.of("check yut -d", folder.resolve("missing")).isRefused(2, "no such folder");
        Run.of("check yut -d", "").isRefused(2, "empty");
        Run.of("check yut -d testdata/shark").isRefused(2, "looks like input for shark");
        Run.of("check yut -- ./no-such-program").isRefused(2, "cannot start './no-such-program'");
    }

    @Test
    void saysWhenTheAnswerFileIsWrong() throws IOException {
        save("a.in", ROLLS);
        save("a.out", "191");
        Run run = Run.of("check yut -d", folder);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("the answer file disagrees with the engine: it says 191, the engine 190");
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
                .containsExactly("name", "verdict", "expected", "actual", "millis");
        assertThat(json.get("verdict")).isEqualTo("WA");
        assertThat(json.get("expected")).isEqualTo("190");
    }
}
