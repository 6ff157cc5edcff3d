package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.support.Subject;

/** The docs show what the program does. */
class DocsTest {
    @AfterEach
    void backToEnglish() {
        Languages.choose("--lang=en");
    }

    @Tag("slow")
    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource({"README.md, en", "docs/ko.md, ko"})
    void theFirstExampleIsRealOutput(Path page, String language) throws IOException {
        String shown =
                Files.readString(page).split("example.py\n```\n\n```\n", 2)[1].split("\\.\\.\\.\n```", 2)[0];
        assertThat(shown).contains("collide-by-number");
        Run run = Run.of("stress yut --seed 1 docs/example.py --lang " + language);
        assertThat(withoutCounts(run.out())).startsWith(withoutCounts(shown));
    }

    /** A slow machine makes a slow program, which is asked less. */
    private static String withoutCounts(String report) {
        return report.replaceAll("\\d+(?= answers| of them|개)", "N");
    }

    @Test
    void everyNameOnTheMistakesPageIsAccepted() throws IOException {
        List<String> names = Pattern.compile("(?m)(?<=^\\|.{0,300}[ ])`([^`]+)`")
                .matcher(Files.readString(Path.of("docs/mistakes.md")))
                .results()
                .map(name -> name.group(1))
                .toList();
        assertThat(names)
                .hasSizeGreaterThan(70)
                .allMatch(name -> Stream.of(Subject.values())
                        .anyMatch(subject -> subject.puzzle.edits().named(name).isPresent()));
    }
}
