package sharkyut.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.judge.language.SourceFile;
import sharkyut.support.Slip;
import sharkyut.support.Subject;
import sharkyut.support.Wording;

/** These need python3. Those for C++ need g++ and gdb too, and say so if they are skipped. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class SharkWatchTest {
    @TempDir
    Path folder;

    /** A game that branches, and needs the shark's whole reach. */
    private static final String TELLING = "13 7 3 4 8 3 1 3 14 3 5 6 15 2 12 5 6 7 9 3 16 8 2 4 4 8 10 8 11 4 7 2";

    private static final String ONE_BRANCH = "11 7 8 6 6 6 4 8 5 1 7 8 13 8 1 6 15 1 16 8 14 4 12 7 2 3 9 8 3 7 10 1";
    private static final String NEEDS_A_GAP = "14 7 11 6 16 6 1 2 6 1 10 1 3 3 9 6 13 5 5 6 7 2 4 7 2 3 15 5 12 4 8 7";

    private Sighting watch(Slip slip, String input) throws IOException {
        return Sighting.of(Subject.SHARK, slip.write(folder), input);
    }

    /** A line of 0 stands for none. */
    @ParameterizedTest
    @CsvFileSource(resources = "/watched-sharks.tsv", delimiter = '\t', numLinesToSkip = 1)
    void findsTheStageOfASlip(String name, String variable, int line, String words, String input) throws IOException {
        Slip slip = Slip.named("watch.tsv", name);
        Sighting watch = watch(slip, input);
        assertThat(watch.text()).contains(words);
        assertThat(watch.stage() + " " + watch.variable()).isEqualTo(slip.stage() + " " + variable);
        assertThat(watch.line()).isEqualTo(line);
    }

    /** The fish that it eats was turned in another branch, which cannot be seen once it is off the board. */
    @Test
    void aSharkThatFollowsALeftOverDirectionIsNotBlamed() throws IOException {
        Sighting watch = watch(
                Slip.named("watch-held-out.tsv", "shark50c"),
                "7 5 15 3 13 3 2 4 10 6 4 3 1 6 6 5 3 6 12 3 16 2 14 3 9 4 11 5 8 6 5 2");
        assertThat(watch.stage()).isEmpty();
        assertThat(watch.text()).contains("should be");
    }

    /** Each has its fault in a variable that is not the board, or has none in its play. The last column is a key. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shark-prey-not-removed.py  | 11 | fish  | 0  | 1 13* 7 4 1 15* 7 4     | watch.writes
            shark-wrong-fish-marked.py | 11 | fish  | 0  | 1 S* 7 4 1 15* 7 4      | watch.outlives
            shark-prey-in-reach.cpp    | 14 | undo  | 0  | `f[1].live` should be 1 | shark.stray.fish
            shark-stale-mark.py        | 14 | shark | 24 | -1* 0* S 10             | watch.shows
            shark-right-board.py       | 14 | ''    | 0  | not seen to go wrong    | watch.impossible
            """)
    void saysWhatTheBoardHeld(String file, int firstFish, String stage, int line, String truth, String falsehood)
            throws IOException {
        String board = firstFish == 11 ? ONE_BRANCH : NEEDS_A_GAP;
        Sighting watch = Sighting.of(Subject.SHARK, SourceFile.read(Slip.FOLDER.resolve("reported/" + file)), board);
        assertThat(watch.text()).contains(truth).doesNotContain(Wording.of(falsehood));
        assertThat(watch.stage() + " " + watch.line()).isEqualTo(stage + " " + line);
    }

    /** Its shark stops at an empty cell, but the board of the meal beyond it appears during an undo. */
    @Test
    void aMealThatIsOnlyGlimpsedDoesNotPutTheBlameOnTheScore() throws IOException {
        String board = "5 7 11 5 15 2 13 6 1 3 2 3 4 7 8 4 16 7 10 3 14 1 3 2 9 2 6 5 7 3 12 3";
        assertThat(watch(Slip.named("watch-held-out.tsv", "shark58c"), board).stage())
                .isNotEqualTo("score");
    }

    @Test
    void aRoundThatEndsRightlyByChanceStillHasAWrongMove() throws IOException {
        assertThat(watch(Slip.named("watch.tsv", "shark26c"), ONE_BRANCH).stage())
                .isEqualTo("fish");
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
        Sighting watch = watch(new Slip("shark", program, "", List.of(List.of(print, wrong))), TELLING);
        assertThat(watch.stage()).as(watch.text()).isEqualTo("score");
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
        assertThat(watch(new Slip("shark", "shark31.java", "", changes), TELLING)
                        .stage())
                .isEqualTo("score");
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
        Sighting watch = watch(slip, TELLING);
        assertThat(watch.variable()).isEqualTo("tank");
        assertThat(slip.write(folder).quote(watch.line())).contains("fish.facing = k;");
    }

    @Test
    @EnabledForJreRange(minVersion = 21)
    void aSwitchOverPatternsIsWatched() throws IOException {
        List<String> change = List.of(
                "prey = tank[r][c];", "prey = switch ((Object) tank[r][c]) { case Fish f -> f; default -> null; };");
        Slip slip = Slip.join(List.of(Slip.named("watch.tsv", "shark31c"), new Slip("", "", "", List.of(change))));
        assertThat(watch(slip, NEEDS_A_GAP).stage()).isEqualTo("shark");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            import copy | print(len(input())); exit()                                     | no board
            import copy | import copy, sys; sys.gettrace() or print(input()[0]) or exit() | another result
            """)
    void saysWhenItCannotTell(String start, String instead, String words) throws IOException {
        Sighting watch = watch(new Slip("shark", "shark28.py", "", List.of(List.of(start, instead))), TELLING);
        assertThat(watch.stage()).isEmpty();
        assertThat(watch.text()).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static int best; | static int best;
            static int best; | interface Sizes { int[] SIDE = {4}; } static int best = Sizes.SIDE[0];
            """)
    void javaCodeWithNoTableOfVariablesIsPassedOver(String old, String instead) throws IOException {
        Sighting watch =
                watch(new Slip("shark", "reported/SwitchOnEnum.java", "", List.of(List.of(old, instead))), TELLING);
        assertThat(watch.stage() + " " + watch.line()).isEqualTo("fish 44");
    }
}
