package sharkyut.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.judge.language.Program;
import sharkyut.judge.language.SourceFile;
import sharkyut.judge.language.Workshop;
import sharkyut.support.Slip;
import sharkyut.support.Subject;
import sharkyut.support.Tools;
import sharkyut.support.Wording;

/** Programs about which it is easy to say something false. These need python3, and for C++ g++ and gdb. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class TrueReportsTest {
    @TempDir
    Path folder;

    private static Trial stress(Subject subject, SourceFile source, long seed) throws IOException {
        Tools.needDebuggerFor(source);
        Trial trial = Trial.of(subject, source, seed);
        assertThat(trial.report().lines()).hasSizeLessThanOrEqualTo(46);
        return trial;
    }

    private static Trial reported(String file, long seed) throws IOException {
        return stress(
                file.startsWith("shark") ? Subject.SHARK : Subject.YUT,
                SourceFile.read(Slip.FOLDER.resolve("reported/" + file)),
                seed);
    }

    /** A line of 0 stands for none. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            first-dropped-and-short-reach | 1 | ''    | 0  | reach:2,best-before-meal
            first-twice-and-shallow       | 1 | undo  | 36 | first-fish-twice,directions-leak,eaten-leak
            directions-from-one           | 1 | fish  | 0  | directions-shifted:1
            wrong-cell-emptied            | 1 | shark | 39 | ''
            row-for-column                | 4 | fish  | 22 | ''
            row-for-column                | 6 | fish  | 22 | ''
            branch-gets-old-board         | 1 | undo  | 0  | ''
            debug-but-no-answer           | 1 | ''    | 0  | ''
            debug-and-undo                | 1 | undo  | 17 | ''
            deque-rows                    | 1 | fish  | 0  | ''
            inherited-fields              | 1 | fish  | 0  | scan-goes-on
            """)
    void theStageTheLineAndTheNamesAreTrue(String slip, long seed, String stage, int line, String names)
            throws IOException {
        Trial trial = stress(Subject.SHARK, Slip.named("harder.tsv", slip).write(folder), seed);
        assertThat(Sighting.of(trial.outcome()).stage()).isEqualTo(stage);
        assertThat(Sighting.of(trial.outcome()).line()).isEqualTo(line);
        assertThat(String.join(",", trial.suspects())).isEqualTo(names);
    }

    /** What it must not say is given by its key. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        shark-best-at-wall.py       | 1         | best-at-wall                            | stress.passed
        shark-three-bugs.py         | 94783062  | By the rules, fish 9 now faces          | watch.until
        shark-freopen.cpp           | 1         | It opens a file at shark-freopen.cpp:6  | fault.cause.CHECK
        shark-crash-in-a-thread.py  | 1         | crashes at shark-crash-in-a-thread.py:24 | symptom.no-output.advice
        yut-move-to-start.py        | 1         | from B22 to start                       | stress.no-cause
        yut-only-junctions-block.py | 1         | only-junctions-block                    | yut.mistake.never-blocks
        yut-undo-keeps-route.cpp    | 1         | a piece's route                         | stress.mistake
        yut-seen-ignores-score.py   | 1         | nothing blocks a move but a piece       | stress.mistake
        yut-mark-not-put-back.cpp   | 1         | the marks on both squares               | stress.no-cause
        yut-harmless-read.cpp       | 1         | Also worth mending                      | fault.cause.CHECK
        yut-crash-comes-later.py    | 1         | It crashes at yut-crash-comes-later.py:17 | fault.also
        yut-echoes-and-crashes.py   | 1         | It crashes at                           | symptom.count-line
        """)
    void saysWhatIsSoAndNotWhatIsNot(String file, long seed, String truth, String falsehood) throws IOException {
        assertThat(reported(file, seed).text()).contains(truth).doesNotContain(Wording.of(falsehood));
    }

    @Test
    void aHarmlessReadIsNotTheCauseOfAFlood() throws IOException {
        String text = reported("yut-flood.c", 1).text();
        assertThat(text)
                .contains(
                        "Also worth mending: yut-flood.c:13",
                        "Cause: The program prints without end, or far too much. Next");
    }

    /** By its answers alone, as a command would be. */
    private static Trial unwatched(SourceFile source, long seed) throws IOException {
        try (var workshop = new Workshop(command -> {})) {
            return Trial.of(Subject.YUT, workshop.build(source)::run, Duration.ZERO, seed, 2);
        }
    }

    /** One of its mistakes makes a piece block itself, so the three listed ones don't give all of its answers. */
    @Test
    void mistakesThatGiveOnlySomeAnswersAreNotNamed() throws IOException {
        assertThat(unwatched(SourceFile.read(Slip.FOLDER.resolve("reported/YutThreeBugs.java")), 767630285)
                        .suspects())
                .isEmpty();
    }

    /** On the inputs that need it, two squares that block each other give the same answers as this slip. */
    @Test
    void aLookAlikeIsComparedWithTheRemoteMistakes() throws IOException {
        SourceFile source = Slip.named("several-held-out.tsv", "yut12b").write(folder);
        assertThat(unwatched(source, 1).text())
                .contains("the mistake move:A16+5=?", "the mistake finished-passes")
                .doesNotContain("the mistake blocks");
    }

    @Test
    void aProgramThatIsWrongNowAndThenDoesNotPass() throws IOException {
        var runs = new AtomicInteger();
        Program flaky = Program.of(rolls -> runs.incrementAndGet() % 400 == 0 ? 0 : Subject.YUT.answer(rolls));
        assertThat(Trial.of(Subject.YUT, flaky, Duration.ZERO, 1, 2).json()).contains("\"symptom\":\"unsteady\"");
    }
}
