package sharkyut.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sharkyut.cli.Run.ROLLS;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseFilesTest {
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

    @Test
    void findsEveryLayoutInNaturalOrder() throws IOException {
        savePair("case-10.in", "case-10.out");
        savePair("case-2.IN", "CASE-2.Ans");
        savePair("data/secret/1.in", "data/secret/1.ans");
        savePair("third/input.txt", "third/Output.txt");
        savePair("input1.txt", "output1.txt");
        savePair("in/1.txt", "out/1.txt");
        savePair("input/input7.txt", "output/output7.txt");
        savePair("1.in.txt", "1.out.txt");
        savePair("plug-in.in", "plug-in.out");
        save("plug-out.in", "5 5 5 5 5 5 5 5 5 5");
        save("plug-out.out", "130");
        save("input.py", "print(190)");
        save("._case-2.in", "hidden");
        save(".git/1.in", "hidden");
        Run run = Run.of("check yut --json -d", folder);
        assertThat(run.json())
                .<Object>map(object -> object.get("name"))
                .containsExactly(
                        "1",
                        "case-2",
                        "case-10",
                        "data/secret/1",
                        "in/1",
                        "input/input7",
                        "input1",
                        "plug-in",
                        "plug-out",
                        "third");
        assertThat(run.err()).isEqualTo("10 passed, 0 failed\n");
    }

    @Test
    void namesWhatLooksLikeACaseAndIsNotUsed() throws IOException {
        savePair("1.in", "1.out");
        savePair("4.inp", "5.out");
        save("input2.txt", "1 2");
        save("mine.txt", ROLLS);
        save("notes.md", "to do");
        Run run = Run.of("check yut -d", folder);
        assertThat(run.exit()).isZero();
        assertThat(run.err().lines().map(line -> line.substring(line.lastIndexOf(File.separator) + 1)))
                .containsExactly("4.inp", "5.out", "input2.txt", "mine.txt");
    }

    @ParameterizedTest
    @CsvSource({
        "MS949, 예제/입력1.txt, 예제/출력1.txt",
        "UTF-8, ./a/1.in, ./a/1.out",
        "UTF-8, \u110b\u1175\u11b8\u1105\u1167\u11a81.txt, 출력1.txt"
    })
    void readsAZipAsEachSystemMakesIt(Charset names, String input, String answer) throws IOException {
        assertThat(Run.of("check yut -d", zip("a.zip", Map.of(input, ROLLS, answer, "190"), names))
                        .out())
                .endsWith("1 passed, 0 failed\n");
    }

    private Path zip(String name, Map<String, String> entries) throws IOException {
        return zip(name, entries, UTF_8);
    }

    private Path zip(String name, Map<String, String> entries, Charset names) throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)), names)) {
            for (var entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(UTF_8));
            }
        }
        return folder.resolve(name);
    }

    @Test
    void takesSeveralFoldersZipsAndFilesOfInputs() throws IOException {
        savePair("a/1.in", "a/1.out");
        save("two.txt", ROLLS + "5 5 5 5 5 5 5 5 5 5\n");
        Path zip = zip("b.ZIP", Map.of("예제/2.in", ROLLS, "예제/2.out", "190", "__MACOSX/예제/._2.in", "\0"));
        assertThat(Run.of("check yut --json -d", folder.resolve("a"), "-d", zip, "-d", folder.resolve("two.txt"))
                        .json())
                .map(object -> object.get("name")
                                .toString()
                                .substring(folder.toString().length() + 1) + " " + object.get("expected"))
                .containsExactly("a/1 190", "b.ZIP/예제/2 190", "two.txt#1 190", "two.txt#2 130");
    }

    @Test
    void refusesAFlawedOrHugeZip() throws IOException {
        save("text.zip", ROLLS);
        Run.of("check yut -d", folder.resolve("text.zip")).isRefused(2, "damaged");
        Run.of("check yut -d", zip("a.zip", Map.of("1.in", "1 2 6", "1.out", "1")))
                .isRefused(2, "a.zip/1.in:1:5");
        Run.of("check yut -d", zip("big.zip", Map.of("1.in", " ".repeat(65 << 20))))
                .isRefused(2, "too large");
        var many = IntStream.rangeClosed(0, 20_000).boxed().collect(Collectors.toMap(i -> i + ".in", i -> ""));
        Run.of("check yut -d", zip("many.zip", many)).isRefused(2, "too large");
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
    @DisabledOnOs(OS.WINDOWS)
    void refusesFoldersThatLinkToEachOther() throws IOException {
        savePair("a/1.in", "a/1.out");
        savePair("b/1.in", "b/1.out");
        Files.createSymbolicLink(folder.resolve("a/other"), folder.resolve("b"));
        Files.createSymbolicLink(folder.resolve("b/other"), folder.resolve("a"));
        Run.of("check yut -d", folder.resolve("a")).isRefused(2, "a link leads back");
    }

    @Test
    void nothingPassesByAccident() {
        Run.of("check yut -d", folder).isRefused(2, "no cases");
        Run.of("check yut -d", folder.resolve("missing")).isRefused(2, "no such file or folder");
        Run.of("check yut -d", "").isRefused(2, "empty");
        Run.of("check yut -d testdata/shark").isRefused(2, "looks like input for shark");
        Run.of("check yut -- ./no-such-program").isRefused(2, "cannot start './no-such-program'");
    }
}
