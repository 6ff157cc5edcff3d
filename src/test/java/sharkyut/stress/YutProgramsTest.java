package sharkyut.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static sharkyut.stress.WatcherTest.ROLLS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.judge.language.SourceFile;
import sharkyut.support.Slip;
import sharkyut.support.Subject;
import sharkyut.support.Wording;

/** A total is found and followed in each language, wherever it is kept. These need python3, and for C++ gdb. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class YutProgramsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "yut33b, total, collision",
        "yut33a, total, collision",
        "yut34b, ns.score, skipped",
        "yut39c, Horse[*].Score, track",
        "yut32a, score, collision"
    })
    void findsTheTotalAndTheStage(String slip, String variable, String stage) throws IOException {
        WatcherTest.assertTotalAndStage(Slip.named("yut-watch.tsv", slip).write(folder), variable, stage);
    }

    /** An empty stage stands for no finding. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            yut-big-table-first.py           | track | the piece on A13 can go to A16
            yut-first-move-made-by-caller.py | track | the piece on A13 can go to A16
            yut-total-never-falls.py         | track | the piece on A13 can go to A16
            yut-move-scores-nothing.py       | track | the piece on D35 can go to 40
            yut-finished-piece-chosen.py     | state | this turn passes without a move
            yut-frees-wrong-square.c         | ''    | on start would land on 2, where a piece stands
            yut-first-move-wrong.c           | ''    | goes 2, 6, 12, 20. No variable did that
            """)
    void saysWhatItSawInAnyStyle(String file, String stage, String words) throws IOException {
        Sighting watch = Sighting.of(Subject.YUT, SourceFile.read(Slip.FOLDER.resolve("reported/" + file)), ROLLS);
        assertThat(watch.text()).contains(words);
        assertThat(watch.stage()).isEqualTo(stage);
    }

    /** The first varies its first turn fastest. In the second, a piece on 30 keeps itself off D30. */
    @ParameterizedTest
    @CsvSource({"yut64b, the piece on 20 can go to", "yut65b, 'So this move, or the next one, goes wrong'"})
    void aWrongMoveOfOnePieceIsNotTakenForAnotherFault(String slip, String words) throws IOException {
        Sighting watch = Sighting.of(
                Subject.YUT, Slip.named("watch-other-styles.tsv", slip).write(folder), ROLLS);
        assertThat(watch.text()).contains(words);
        assertThat(watch.stage()).isEqualTo("track");
    }

    /** It returns at once when a finished piece is chosen, so its first game's last rise is never read. */
    @Test
    void aRightMoveThatOnlyTheSecondGameShowsIsNotBlamed() throws IOException {
        Sighting watch = Sighting.of(Subject.YUT, SourceFile.read(Slip.FOLDER.resolve("yut10.cpp")), ROLLS);
        assertThat(watch.stage()).isEmpty();
        assertThat(watch.text()).contains("every move scores what it should");
    }

    @Test
    void whenTimeRunsOutWhatWasSeenAndTheThingsToCheckStand() throws IOException {
        Trial trial = Trial.untilWatched(
                Subject.YUT, Slip.named("yut-watch.tsv", "yut33b").write(folder));
        assertThat(trial.json()).endsWith("\"timed_out\":true}\n");
        assertThat(trial.text())
                .contains("`total` was watched in the first games of 2 inputs")
                .contains(Wording.of("yut.check.TRACK"), Wording.of("stress.next.more-time"));
    }

    /** The other function's total runs 2, 6, 12, 20 too, and then goes wild. */
    @Test
    void aVariableIsItsDeclarationAndAFloodOrACrashDoesNotEndTheWatch() throws IOException {
        String other = """
                def noise():
                    total = 0
                    for step in (2, 4, 6, 8, 77, 5):
                        total += step
                    print("x" * 2000000)
                noise()
                """;
        SourceFile slipped = Slip.named("yut-watch.tsv", "yut33b").write(folder);
        Path file = Files.writeString(slipped.path(), other + slipped.text().replace("print(ans)", "print(1 / 0)"));
        assertThat(Sighting.of(Subject.YUT, SourceFile.read(file), ROLLS).stage())
                .isEqualTo("collision");
    }

    @Test
    void aTightRecursionLimitLeavesRoomForTheWatcher() throws IOException {
        SourceFile source = SourceFile.read(Slip.FOLDER.resolve("reported/yut-tight-recursion-limit.py"));
        Sighting watch = Sighting.of(Subject.YUT, source, ROLLS);
        assertThat(watch.variable() + " " + watch.stage()).isEqualTo("points track");
    }

    /** The watcher cannot make a name of a key that is no string. */
    @Test
    void aWatchersOwnErrorIsNoFactAboutTheProgram() throws IOException {
        SourceFile slipped = Slip.named("yut-watch.tsv", "yut33b").write(folder);
        Path file = Files.writeString(slipped.path(), "globals()[0] = 0\n" + slipped.text());
        assertThat(Sighting.of(Subject.YUT, SourceFile.read(file), ROLLS).text())
                .contains(Wording.of("watch.failed"));
    }
}
