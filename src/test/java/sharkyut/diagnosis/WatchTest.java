package sharkyut.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.judge.Case;
import sharkyut.judge.Failure;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.language.SourceFile;
import sharkyut.language.Workshop;
import sharkyut.process.Command;
import sharkyut.process.Limits;
import sharkyut.puzzle.Watch;
import sharkyut.reference.Inputs;
import sharkyut.support.Slip;
import sharkyut.support.Subject;

/** These need python3. Those for C++ need g++ and gdb too, and say so if they are skipped. */
@DisabledOnOs(OS.WINDOWS)
class WatchTest {
    @TempDir
    Path folder;

    /** Watches the smallest game that a slipped program gets wrong. */
    private Watch watch(Slip slip) throws IOException {
        return watch(slip, Subject.SHARK.sample(1, 20_000));
    }

    private static Slip slip(String name) throws IOException {
        return Slip.table("watch.tsv").stream()
                .filter(row -> row.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private Watch watch(Slip slip, List<int[]> boards) throws IOException {
        assumeTrue(
                !slip.program().matches(".*\\.c(pp)?") || Command.locate("gdb").isPresent(), () -> {
                    System.err.println("Skipped, as gdb is not installed: watching " + slip.program());
                    return "gdb is not installed";
                });
        SourceFile source = slip.write(folder);
        var plan = new Plan(Subject.SHARK.puzzle, List.of(), 1, 1, Duration.ofMinutes(5), source);
        try (var workshop = new Workshop(command -> {})) {
            var judge = new Judge(workshop.build(source), Limits.of(Duration.ofMinutes(1)), 1, () -> {});
            for (int[] board : boards) {
                if (List.of(4, 5).contains(plan.puzzle().size(board))) {
                    Result result = judge.run(Case.solved(plan.puzzle(), "", board));
                    if (!result.passed()) {
                        Watch watch = Watching.of(plan, judge, Failure.unexamined(result))
                                .orElseThrow();
                        assertThat(source.path()).content(UTF_8).isEqualTo(source.text());
                        return watch;
                    }
                }
            }
        }
        throw new AssertionError("no small game fails");
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shark28b | board | 26 | is gone.
            shark28c | board |    | Next, fish
            shark28d | board |    | goes back to meal 1
            shark28e | board |    | it never tries fish
            shark28f | start |    | not in their cells
            shark29a | sea   |    | `fish[
            shark29b | sea   | 16 | should face
            shark29c | sea   |    | should face
            shark29d | sea   |    | goes back to meal 1
            shark29f | sea   |    | adds up the fish
            shark30a | grid  |    | ].c` should be
            shark30b | grid  |    | goes back to meal 1
            shark12d | cur   |    | it never tries fish
            shark26c | arr   |    | Next, fish
            shark30c | grid  |    | The shark has left that cell
            shark21c | space |    | Next, fish
            shark23d | board |    | not in their cells
            shark31a | tank  |    | Next, fish
            shark31c | tank  |    | it never tries fish
            shark32a | num   | 35 | should face
            shark15c | b     | 16 | should face
            shark10c | board | 0  | does not make this move
            """)
    void findsTheStageOfASlip(String name, String variable, Integer line, String words) throws IOException {
        Slip slip = slip(name);
        Watch watch = watch(slip);
        assertThat(watch.text().replace('\n', ' ')).contains(words);
        assertThat(watch.stage().id() + " " + watch.variable()).isEqualTo(slip.stage() + " " + variable);
        assertThat(line).isIn(null, watch.line());
    }

    @Tag("slow")
    @Test
    void aRoundThatEndsRightlyByChanceStillHasAWrongMove() throws IOException {
        int[] board = Inputs.parse("11 7 8 6 6 6 4 8 5 1 7 8 13 8 1 6 15 1 16 8 14 4 12 7 2 3 9 8 3 7 10 1");
        assertThat(watch(slip("shark26c"), List.of(board)).stage()).isEqualTo(Watch.Stage.FISH);
    }

    /** The play is right and only the print is not, so whatever the style, nothing but the score may be blamed. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shark1.py   | print(answer)  | print(answer + 1)
            shark2.py   | print(solve(   | print(1 + solve(
            shark3.py   | print(result)  | print(result + 1)
            shark5.cpp  | cout << ans    | cout << ans + 1
            shark6.cpp  | , best);       | , best + 1);
            shark8.java | println(ans)   | println(ans + 1)
            shark9.java | println(hunt(  | println(1 + hunt(
            """)
    void blamesNoRightMove(String program, String print, String wrong) throws IOException {
        Watch watch = watch(new Slip("shark", program, "", List.of(List.of(print, wrong))));
        assertThat(watch.stage()).as(watch.text()).isEqualTo(Watch.Stage.SCORE);
    }

    @Tag("slow")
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

    @Tag("slow")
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

    /** In C, a function that is only inline links at -O2, and not in a debug build. */
    @Tag("slow")
    @Test
    void aFailedDebugBuildIsNotAMissingDebugger() throws IOException {
        List<String> change = List.of("int main(", "inline void say(void) { putchar('1'); }\nint play(");
        List<String> start = List.of(
                "#include <stdio.h>",
                "#include <stdio.h>\nint play(); inline void say(void); int main() { say(); play(); }");
        assertThat(watch(new Slip("shark", "shark16.c", "", List.of(change, start)))
                        .text())
                .contains("could not be run under the debugger");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            import copy | print(len(input())); exit()                            | no board
            import copy | import copy, sys; sys.gettrace() or print(0) or exit() | another result
            """)
    void saysWhenItCannotTell(String start, String instead, String words) throws IOException {
        Watch watch = watch(new Slip("shark", "shark28.py", "", List.of(List.of(start, instead))));
        assertThat(watch.stage()).isNull();
        assertThat(watch.text().replace('\n', ' ')).contains(words);
    }
}
