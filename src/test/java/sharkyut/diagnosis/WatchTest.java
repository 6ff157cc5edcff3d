package sharkyut.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.finding.Watch;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.language.SourceFile;
import sharkyut.language.Workshop;
import sharkyut.output.Message;
import sharkyut.process.Limits;
import sharkyut.reference.Inputs;
import sharkyut.support.Slip;
import sharkyut.support.Subject;
import sharkyut.support.Tools;

/** These need python3. Those for C++ need g++ and gdb too, and say so if they are skipped. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class WatchTest {
    @TempDir
    Path folder;

    /** Stress is stopped as the naming begins, which takes longest. */
    private Watch watch(Slip slip) throws IOException {
        if (slip.program().matches(".*\\.c(pp)?")) {
            Tools.need("gdb");
        }
        SourceFile source = slip.write(folder);
        Consumer<Message> stopAtNaming = status -> {
            if (status.toString().contains("naming")) {
                throw new CancellationException();
            }
        };
        try (var workshop = new Workshop(command -> {})) {
            var stress = new Stress(plan(source), judge(source, workshop), () -> 0, stopAtNaming, found -> {});
            try {
                stress.run();
            } catch (CancellationException stopped) {
                assertThat(source.path()).content(UTF_8).isEqualTo(source.text());
            }
            return stress.outcome(Outcome.Ending.INTERRUPTED).watch();
        }
    }

    private static Plan plan(SourceFile source) {
        return new Plan(Subject.SHARK.rulebook, List.of(), 1, 1000, Duration.ofMinutes(5), source);
    }

    private static Judge judge(SourceFile source, Workshop workshop) throws IOException {
        return new Judge(workshop.build(source), Limits.of(Duration.ofMinutes(1)), 2, () -> {});
    }

    /** A line of 0 stands for none. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shark28b | board | 26 | Next, fish
            shark28c | board | 0  | Next, fish
            shark28d | board | 36 | goes back to meal 1
            shark28e | board | 0  | it never tries fish
            shark28f | start | 0  | not in their cells
            shark29a | sea   | 0  | `fish[
            shark29b | sea   | 16 | now faces
            shark29c | sea   | 19 | goes back to meal 1
            shark29d | sea   | 17 | before that branch
            shark30a | grid  | 22 | ].c` should be
            shark30b | grid  | 23 | goes back to meal 1
            shark30c | grid  | 0  | The shark has left that cell
            shark26c | arr   | 0  | Next, fish
            shark21c | space | 0  | Next, fish
            shark23d | board | 0  | not in their cells
            shark31a | tank  | 0  | Next, fish
            shark31c | tank  | 0  | it never tries fish
            shark32a | num   | 0  | Next, fish
            shark15c | b     | 0  | Next, fish
            shark10c | board | 0  | not what your program does next
            """)
    void findsTheStageOfASlip(String name, String variable, int line, String words) throws IOException {
        Slip slip = Slip.named("watch.tsv", name);
        Watch watch = watch(slip);
        assertThat(watch.text().replace('\n', ' ')).contains(words);
        assertThat(watch.stage().id() + " " + watch.variable()).isEqualTo(slip.stage() + " " + variable);
        assertThat(watch.line()).isEqualTo(line);
    }

    /** The fish that it eats was turned in another branch, which cannot be seen once it is off the board. */
    @Test
    void aSharkThatFollowsALeftOverDirectionIsNotBlamed() throws IOException {
        assertThat(watch(Slip.named("watch-held-out.tsv", "shark50c")).stage()).isNotEqualTo(Watch.Stage.SHARK);
    }

    @Test
    void aRoundThatEndsRightlyByChanceStillHasAWrongMove() throws IOException {
        int[] board = Inputs.parse("11 7 8 6 6 6 4 8 5 1 7 8 13 8 1 6 15 1 16 8 14 4 12 7 2 3 9 8 3 7 10 1");
        SourceFile source = Slip.named("watch.tsv", "shark26c").write(folder);

        try (var workshop = new Workshop(command -> {})) {
            Judge judge = judge(source, workshop);
            Result result = judge.run(Case.solved(Subject.SHARK.puzzle, "", board));
            assertThat(Watching.of(plan(source), judge, Failure.unexamined(result))
                            .map(Watch::stage))
                    .contains(Watch.Stage.FISH);
        }
    }

    /** The play is right and only the print is not, so whatever the style, nothing but the score may be blamed. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shark1.py   | print(answer)  | print(answer + 1)
            shark2.py   | print(solve(   | print(1 + solve(
            shark5.cpp  | cout << ans    | cout << ans + 1
            shark6.cpp  | , best);       | , best + 1);
            shark8.java | println(ans)   | println(ans + 1)
            shark9.java | println(hunt(  | println(1 + hunt(
            """)
    void blamesNoRightMove(String program, String print, String wrong) throws IOException {
        Watch watch = watch(new Slip("shark", program, "", List.of(List.of(print, wrong))));
        assertThat(watch.stage()).as(watch.text()).isEqualTo(Watch.Stage.SCORE);
    }

    @Test
    void aMoveOnTheLineOfItsReturnIsSeen() throws IOException {
        List<List<String>> changes = List.of(
                List.of(
                        "tank[r][c] = tank[nr][nc];\n                    tank[nr][nc] = fish;\n"
                                + "                    return;",
                        "tank[r][c] = tank[nr][nc]; tank[nr][nc] = fish; return;"),
                List.of(
                        "hunt(Fish[][] tank, int r, int c, int total) {",
                        "hunt(Fish[][] sea, int r, int c, int total) {"),
                List.of("prey = tank[r][c];\n        tank[r][c]", "prey = sea[r][c];\n        sea[r][c]"),
                List.of("move(tank,", "move(sea,"),
                List.of("(tank[nr][nc] == null)", "(sea[nr][nc] == null)"),
                List.of("copy(tank)", "copy(sea)"),
                List.of("println(best)", "println(best + 1)"));
        assertThat(watch(new Slip("shark", "shark31.java", "", changes)).stage())
                .isEqualTo(Watch.Stage.SCORE);
    }

    @Test
    void aFieldThatAParameterHidesIsAnotherVariable() throws IOException {
        List<List<String>> changes = List.of(
                List.of(
                        "static int best;",
                        "static int best; static Fish[][] tank;\n"
                                + "static boolean outside(int r, int c) { return r < 0 || r > 3 || c < 0 || c > 3; }"),
                List.of("Fish[][] tank = new", "tank = new"),
                List.of("hunt(tank, 0", "hunt(copy(tank), 0"),
                List.of("nr < 0 || nr > 3 || nc < 0 || nc > 3", "outside(nr, nc)"),
                List.of("fish.facing = d;", "fish.facing = k;"));
        Slip slip = new Slip("shark", "shark31.java", "", changes);
        Watch watch = watch(slip);
        assertThat(watch.variable()).isEqualTo("tank");
        assertThat(slip.write(folder).quote(watch.line())).contains("fish.facing = k;");
    }

    @Test
    @EnabledForJreRange(minVersion = 21)
    void aSwitchOverPatternsIsWatched() throws IOException {
        List<String> change = List.of(
                "prey = tank[r][c];", "prey = switch ((Object) tank[r][c]) { case Fish f -> f; default -> null; };");
        Slip slip = Slip.join(List.of(Slip.named("watch.tsv", "shark31c"), new Slip("", "", "", List.of(change))));
        assertThat(watch(slip).stage()).isEqualTo(Watch.Stage.SHARK);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            import copy | print(len(input())); exit()                                     | no board
            import copy | import copy, sys; sys.gettrace() or print(input()[0]) or exit() | another result
            """)
    void saysWhenItCannotTell(String start, String instead, String words) throws IOException {
        Watch watch = watch(new Slip("shark", "shark28.py", "", List.of(List.of(start, instead))));
        assertThat(watch.stage()).isNull();
        assertThat(watch.text().replace('\n', ' ')).contains(words);
    }
}
