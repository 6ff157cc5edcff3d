package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportFileTest {
    private static final String SAMPLE = "testdata/yut/sample-1.in";

    @TempDir
    Path folder;

    private static Run write(String kind, Object file) {
        return kind.equals("svg")
                ? Run.of("yut " + SAMPLE + " --svg", file)
                : Run.of("check yut -d " + SAMPLE + " --junit", file);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            svg   | 1 2 3 4 1 2 3 4 1 2
            svg   | <?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><title>logo</title></svg>
            junit | print(190)
            junit | <?xml version="1.0"?><testsuites><testsuite name="mine"/></testsuites>
            """)
    void leavesAFileOfTheUsersAlone(String kind, String text) throws IOException {
        Path file = Files.writeString(folder.resolve("mine"), text);
        write(kind, file).isRefused(2, "left alone");
        assertThat(file).hasContent(text);
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource({"svg, junit", "junit, svg"})
    void replacesAnEmptyFileOrItsOwnKindAndKeepsTheMode(String kind, String other) throws IOException {
        Path file = Files.setPosixFilePermissions(
                Files.createFile(folder.resolve("report")), PosixFilePermissions.fromString("rw----r--"));
        assertThat(List.of(
                        write(kind, file).exit(),
                        write(kind, file).exit(),
                        write(other, file).exit()))
                .containsExactly(0, 0, 2);
        assertThat(file).content().startsWith("<?xml");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw----r--");
        assertThat(folder.toFile().list()).containsExactly("report");
    }

    @ParameterizedTest
    @CsvSource({"svg, 190", "junit, 1 passed"})
    void aDashIsStdoutAndHoldsNothingElse(String kind, String rest) throws Exception {
        Run run = write(kind, "-");
        var report = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(run.out().getBytes(UTF_8)));
        assertThat(report.getDocumentElement().getTagName()).isEqualTo(kind.equals("svg") ? "svg" : "testsuites");
        assertThat(run.err()).contains(rest);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPathThatCannotBeWrittenIsFoundBeforeAnyRun() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        Run.of("check yut --junit", folder.resolve("missing/a.xml"), "--", "touch", folder.resolve("ran"))
                .isRefused(3, "cannot write");
        Run.of("stress yut -d", file.resolve("cases"), "--", "touch", folder.resolve("ran"))
                .isRefused(3, "cannot write");
        assertThat(folder.toFile().list()).containsExactly("file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"yut -d missing", "yut -t soon", "yut --bacth", "chess", "yut missing.py", "yut -j 0"})
    void aCheckThatExits2LeavesNoGreenReport(String arguments) {
        Path file = folder.resolve("a.xml");
        write("junit", file);
        assertThat(file).content().contains("errors=\"0\"");
        assertThat(Run.of("check " + arguments + " --junit", file).exit()).isEqualTo(2);
        assertThat(file).content().contains("errors=\"1\"");
    }
}
