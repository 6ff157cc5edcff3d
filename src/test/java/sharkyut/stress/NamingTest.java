package sharkyut.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import sharkyut.judge.Case;
import sharkyut.judge.language.Program;
import sharkyut.puzzle.Rules;
import sharkyut.reference.Inputs;
import sharkyut.reference.SharkReference;
import sharkyut.reference.YutArrows;
import sharkyut.reference.YutSearches;
import sharkyut.stress.naming.Answer;
import sharkyut.stress.naming.Lineup;
import sharkyut.stress.naming.Mistakes;
import sharkyut.stress.naming.Names;
import sharkyut.support.Subject;
import sharkyut.support.Wording;

class NamingTest {
    private static Trial trial(Subject subject, String mistakes) throws IOException {
        return Trial.of(subject, subject.assuming(mistakes)::answer);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvFileSource(resources = "/witnesses.tsv", delimiter = '\t', numLinesToSkip = 1)
    void namesEachKnownMistakeOfASlowProgramBeforeTheDeadline(Subject subject, String name) throws IOException {
        Trial trial = Trial.of(subject, Program.of(subject.assuming(name)::answer), Duration.ofSeconds(1), 1, 1);
        assertThat(trial.suspects()).containsExactly(name);
        assertThat(subject.assuming(name).answer(trial.counterexample()))
                .isNotEqualTo(subject.reference.applyAsInt(trial.counterexample()));
    }

    @Tag("slow")
    @Test
    void namesThreeMistakesInAProgramThatDoesNotShareTheModel() throws IOException {
        var tables = new YutArrows();
        tables.blockers[YutArrows.NAMES.indexOf("30")] |= YutArrows.mask("D30");
        YutArrows.copies("D30").forEach(square -> tables.blockers[square] |= YutArrows.mask("30"));
        tables.points[YutArrows.NAMES.indexOf("A16")] = 15;
        tables.points[YutArrows.NAMES.indexOf("8")] = 18;
        assertThat(Trial.of(Subject.YUT, tables::best).suspects())
                .containsExactlyInAnyOrder("30s-collide", "points:A16=15", "points:8=18");
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            YUT   | no-shortcut:10,blocks:4+28
            YUT   | two-40s,blocked-passes,finish-needs-overshoot
            SHARK | turn-90,stops-at-empty,first-fish-dropped
            """)
    void namesSeveral(Subject subject, String names) throws IOException {
        assertThat(trial(subject, names).suspects()).containsExactlyInAnyOrder(names.split(","));
    }

    @Tag("slow")
    @Test
    void aMistakeThatGivesOnlySomeOfTheAnswersIsNotNamed() throws IOException {
        Rules mistake = Subject.YUT.assuming("two-40s");
        Trial trial = Trial.of(Subject.YUT, rolls -> mistake.answer(rolls) + (rolls[3] == 2 ? rolls[0] + 50 : 0));
        assertThat(trial.json()).contains("\"suspects\":[],\"input\"");
        assertThat(trial.text()).contains("Cause not found.").doesNotContain("two-40s");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            YUT   | collide-by-number  | wrong at turn 7 (roll 4; pieces on D30, 22, start, start): \
            By the rules: piece 2 goes from 22 to 30 and scores 30 \
            With that: piece 2 cannot go from 22 to 30, as piece 1 stands on D30
            YUT   | blocked-passes     | so the roll is skipped
            YUT   | forks-stay-marked  | though no piece is there
            YUT   | finish-refused     | may not move from
            """)
    void showsTheFirstDifference(Subject subject, String mistake, String words) throws IOException {
        assertThat(trial(subject, mistake).text()).contains(words);
    }

    @ParameterizedTest
    @CsvSource({"pieces:1, true, true", "no-blocking, true, true", "points:8=18, false, false"})
    void aNameAboutPiecesMentionsTheUndoAndLettersAreExplained(String name, boolean isOfPieces, boolean hasLetters)
            throws IOException {
        String text = trial(Subject.YUT, name).text();
        assertThat(text).contains("the mistake " + name);
        assertThat(text.contains(Wording.of("yut.left-behind"))).as(text).isEqualTo(isOfPieces);
        assertThat(text.contains(Wording.of("yut.letters"))).as(text).isEqualTo(hasLetters);
    }

    @Test
    void answersThatNeverVaryNameNothing() {
        Mistakes<?> all = Subject.SHARK.rulebook.mistakes();
        List<Answer> answers = Subject.SHARK.sample(1, 20).stream()
                .filter(board -> Inputs.depth(board) == 1)
                .map(board -> new Answer(Case.solved(Subject.SHARK.puzzle, "", board), 0))
                .toList();
        var lineup = new Lineup(all, Long.MAX_VALUE);
        lineup.start(answers);
        assertThat(lineup.lead().missed(answers)).isEmpty();
        assertThat(lineup.lead().mistakes).isNotEmpty();
        assertThat(Names.of(lineup.leaders(answers), answers).mistakes()).isEmpty();
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"YUT, 1", "YUT, 13", "SHARK, 1", "SHARK, 2", "SHARK, 13", "SHARK, 150"})
    void namesNothingForAFaultOutsideTheModel(Subject subject, int oneIn) throws IOException {
        Trial trial = Trial.of(
                subject,
                input -> subject.answer(input)
                        + (new Random(Arrays.hashCode(input)).nextInt(1000 * oneIn) < 1000 ? 1 : 0));
        assertThat(trial.suspects()).isEmpty();
        assertThat(trial.text()).contains("Cause not found.");
    }

    @Tag("slow")
    @Test
    void mistakesThatOnlyPatchALookAlikeAreNotNamed() throws IOException {
        Trial trial = Trial.of(Subject.YUT, rolls -> new YutSearches(rolls, total -> {}).firstGame());
        assertThat(trial.suspects()).isEmpty();
    }

    /** On short games this gives what a search that stops early would. */
    @Test
    void aLostTotalIsNotTakenForAShortSearch() throws IOException {
        assertThat(Trial.of(Subject.SHARK, board -> bestPair(SharkReference.firstMeal(board), 0))
                        .suspects())
                .isEmpty();
    }

    private static int bestPair(SharkReference meal, int before) {
        int fish = meal.eaten().number();
        return meal.nextMeals().stream().mapToInt(next -> bestPair(next, fish)).reduce(before + fish, Math::max);
    }

    /** Like the mistake at first, and right from then on. Only the confirming runs can tell. */
    @Test
    void aMistakeThatFitsAtFirstMustForetellNewAnswers() throws IOException {
        Rules mistake = Subject.SHARK.assuming("first-fish-twice");
        Map<String, Integer> answers = new HashMap<>();
        Trial trial = Trial.of(
                Subject.SHARK,
                board -> answers.computeIfAbsent(
                        Arrays.toString(board),
                        key -> answers.size() < 12 ? mistake.answer(board) : Subject.SHARK.answer(board)));
        assertThat(trial.suspects()).isEmpty();
    }
}
