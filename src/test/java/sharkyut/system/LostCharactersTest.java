package sharkyut.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With a code page that lacks + and =, so that any locale can make the files. */
class LostCharactersTest {
    @ParameterizedTest
    @CsvSource({
        "a?b/c?d.py, a+b/c+d.py",
        "A?B/new.xml, a+b/new.xml",
        "a?b/two?.py, a?b/two?.py",
        "a?b/sol?.py, a?b/sol?.py",
        "none?/c?d.py, none?/c?d.py"
    })
    void aQuestionMarkStandsForTheOneEntryThatFits(String given, String meant, @TempDir Path folder)
            throws IOException {
        Path inner = Files.createDirectory(folder.resolve("a+b"));
        for (String name : new String[] {"c+d.py", "c d.py", "two+.py", "two=.py", "sol1.py"}) {
            Files.createFile(inner.resolve(name));
        }
        String restored = new LostCharacters(character -> !"+=".contains(character)).restore(folder + "/" + given);
        assertThat(new File(restored)).isEqualTo(new File(folder + "/" + meant));
    }
}
