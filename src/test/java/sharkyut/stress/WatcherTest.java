package sharkyut.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.judge.language.SourceFile;
import sharkyut.support.Slip;
import sharkyut.support.Subject;

/** One real watch for each language and puzzle. These need python3, and for C++ g++ and gdb. */
@DisabledOnOs(OS.WINDOWS)
class WatcherTest {
    static final String ROLLS = "5 3 2 5 2 4 4 2 4 1";

    /** Each of these has one line that writes a wrong value, and the line after it is innocent. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shark-wrong-cell-emptied.cpp | shark | 32 | \
            14 7 11 6 16 6 1 2 6 1 10 1 3 3 9 6 13 5 5 6 7 2 4 7 2 3 15 5 12 4 8 7
            SharkCellAlias.java | fish | 13 | \
            7 5 15 3 13 3 2 4 10 6 4 3 1 6 6 5 3 6 12 3 16 2 14 3 9 4 11 5 8 6 5 2
            shark-dict-of-fish.py | undo | 30 | \
            4 7 10 3 3 7 15 7 7 7 5 8 14 5 2 8 1 6 8 7 13 2 6 8 12 7 9 8 16 4 11 4
            """)
    void blamesTheSharkLineThatWrote(String file, String stage, int line, String input) throws IOException {
        Sighting watch = Sighting.of(Subject.SHARK, SourceFile.read(Slip.FOLDER.resolve("reported/" + file)), input);
        assertThat(watch.stage() + " " + watch.line()).isEqualTo(stage + " " + line);
    }

    @ParameterizedTest
    @CsvSource({"yut30a, result, track", "yut31c, sum, track", "yut36c, score, skipped"})
    void findsTheYutTotalAndTheStage(String slip, String variable, String stage, @TempDir Path folder)
            throws IOException {
        assertTotalAndStage(Slip.named("yut-watch.tsv", slip).write(folder), variable, stage);
    }

    static void assertTotalAndStage(SourceFile source, String variable, String stage) throws IOException {
        Sighting watch = Sighting.of(Subject.YUT, source, ROLLS);
        assertThat(watch.variable() + " " + watch.stage()).isEqualTo(variable + " " + stage);
        assertThat(watch.fields()).containsKeys("input", "turn", "from", "to").doesNotContainKey("line");
    }
}
