package sharkyut.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.support.Subject;
import sharkyut.support.Wording;

/** A game that is played with mistakes must not pass for the real one, whose answer here is 231. */
class AssumeTest {
    private static final String WRONG = "yut --assume two-40s ";
    private static final String ROLLS = "5 3 2 5 2 4 4 2 4 1\n";

    @Test
    void everyFormButThePlainNumberNamesTheMistakes() {
        assertThat(Run.fed(ROLLS, WRONG.strip())).isEqualTo(Run.printing("244\n"));
        assertThat(Run.fed(ROLLS, WRONG + "--json").out()).contains("\"answer\":244,\"assumed\":[\"two-40s\"]");
        assertThat(Run.fed(ROLLS, WRONG + "--explain").out())
                .startsWith("This is not the real game. It is played with these mistakes: two-40s.")
                .contains("\n- The 40 after 38 and the 40 after D35 are two squares.\n")
                .endsWith("The real answer is 231. With two-40s it is:\n244\n");
        assertThat(Run.fed(ROLLS, WRONG + "--svg -").out())
                .contains("not the real game, whose best is 231. 244 with the mistakes two-40s")
                .doesNotContain(Wording.of("picture.title"));
    }

    @Test
    void everyFishThatIsOfferedIsOnTheBoardAboveIt() {
        Pattern offer = Pattern.compile("next: fish +(\\d+) at \\((\\d),(\\d)\\)");
        int offers = 0;
        for (int[] board : Subject.SHARK.sample(1, 60)) {
            String text = Run.fed(Subject.SHARK.puzzle.format().write(board), "shark --explain --assume board-leaks")
                    .out();
            for (String meal : text.split("\n\n")) {
                for (MatchResult fish : offer.matcher(meal).results().toList()) {
                    String[] row = meal.lines()
                            .toList()
                            .get(1 + Integer.parseInt(fish.group(2)))
                            .strip()
                            .split(" +");
                    assertThat(row[Integer.parseInt(fish.group(3))]).matches(fish.group(1) + "\\D");
                    offers++;
                }
            }
        }
        assertThat(offers).isGreaterThan(50);
    }

    @ParameterizedTest
    @CsvSource({
        "yut, two-40, two-40s",
        "yut, colide-by-numbers, collide-by-number",
        "shark, direction-leak, directions-leak"
    })
    void aMistypedNameGetsTheNearest(String puzzle, String typed, String meant) {
        assertThat(Run.of(puzzle + " --assume " + typed).err()).contains("The nearest are " + meant + ",");
    }

    @Test
    void ofTwoMisusesTheOneAboutAssumeIsNamedFirst() {
        Run.of(WRONG + "--compare log --svg - --json").isRefused(2, "--assume");
    }
}
