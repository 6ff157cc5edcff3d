package sharkyut.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sharkyut.judge.Contestant;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.judge.Symptom;
import sharkyut.judge.Verdict;
import sharkyut.puzzle.Variant;
import sharkyut.reference.SharkReference;
import sharkyut.reference.YutArrows;
import sharkyut.support.Subject;

class DiagnosisTest {
    private static Trial trial(Subject subject, String edits) throws IOException {
        return Trial.of(subject, subject.assuming(edits)::answer, 1, 1);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvFileSource(resources = "/witnesses.tsv", delimiter = '\t', numLinesToSkip = 1)
    void namesEachKnownMistakeOfASlowProgramInFewRuns(Subject subject, String name) throws IOException {
        Trial trial = Trial.of(subject, Trial.slow(subject.assuming(name)::answer), 1, 1);
        assertThat(trial.suspects()).isEqualTo(name);
        assertThat(subject.assuming(name).answer(trial.counterexample()))
                .isNotEqualTo(subject.reference.applyAsInt(trial.counterexample()));
        assertThat(trial.runs()).isLessThanOrEqualTo(name.startsWith("finish") ? 60 : 40);
    }

    @Tag("slow")
    @Test
    void namesTwoMistakesInAProgramThatDoesNotShareTheModel() throws IOException {
        var tables = new YutArrows();
        int ring = YutArrows.NAMES.indexOf("30");
        tables.blockers[ring] |= YutArrows.mask("D30");
        YutArrows.copies("D30").forEach(square -> tables.blockers[square] |= YutArrows.mask("30"));
        tables.points[YutArrows.NAMES.indexOf("A16")] = 15;
        assertThat(Trial.of(Subject.YUT, tables::best, 1, 1).report().suspects())
                .containsExactlyInAnyOrder("30s-collide", "points:A16=15");
    }

    @Tag("slow")
    @Test
    void namesARemoteOrRareSecondEdit() throws IOException {
        for (String pair : List.of("two-40s,points:A16=61", "no-shortcut:10,blocks:4+28")) {
            assertThat(trial(Subject.YUT, pair).report().suspects()).containsExactlyInAnyOrder(pair.split(","));
        }
    }

    @Test
    void namesTwoSharkMistakes() throws IOException {
        Trial trial = Trial.of(
                Subject.SHARK, board -> Subject.SHARK.assuming("reach:2").answer(board) - board[0], 1, 1);
        assertThat(trial.suspects()).isEqualTo("first-fish-dropped,reach:2");
        assertThat(trial.text()).contains("The first fish is not counted.", "The shark's reach is 2.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            YUT   | collide-by-number  | part at turn 7 (roll 4; pieces on D30, 22, start, start): \
            By the rules: piece 2 goes from 22 to 30 and scores 30 \
            Your program: piece 2 cannot go from 22 to 30, as piece 1 stands on D30
            YUT   | points:10=11       | turn 1 (roll 5; pieces on start, start, start, start): \
            By the rules: piece 1 goes from start to 10 and scores 10 \
            Your program: piece 1 goes from start to 10 and scores 11
            SHARK | first-fish-dropped | Wrong on about 100% of random inputs. On this input they part at meal 1:
            SHARK | largest-only       | Fault in the search: largest-only \
            Your program: Only the largest fish ahead is tried. What to do: Try every fish
            SHARK | stops-at-empty     | Your program: the shark does not go on to
            SHARK | best-before-meal   | but its search never counts that game's
            """)
    void showsWhereTheRulesPart(Subject subject, String edit, String words) throws IOException {
        assertThat(trial(subject, edit).text()).contains(words);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            finished-passes | Very rare
            d30-per-route   | about 1 random input in 100. A judge may well accept it. Or else: per-route:D30,
            rolls:9         | Your program: the game is over
            """)
    void saysHowRareAndWhatIsAlike(String edit, String words) throws IOException {
        assertThat(trial(Subject.YUT, edit).text()).contains(words);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"YUT, 2", "YUT, 13", "YUT, 150", "SHARK, 2", "SHARK, 13", "SHARK, 150"})
    void namesNothingForAFaultOutsideTheSpace(Subject subject, int oneIn) throws IOException {
        Trial trial = Trial.of(
                subject,
                input -> subject.answer(input)
                        + (new Random(Arrays.hashCode(input)).nextInt(1000 * oneIn) < 1000 ? 1 : 0),
                1,
                1);
        assertThat(trial.suspects()).isEmpty();
        assertThat(trial.text()).contains("The cause is not known").doesNotContain("only when");
    }

    /**
     * Right on the suite, like the mistake, and different from it on other inputs. Only the confirming runs can tell.
     */
    @Test
    void aMistakeThatFitsAtFirstMustForetellNewAnswers() throws IOException {
        Variant mistake = Subject.SHARK.assuming("first-fish-twice");
        var runs = new AtomicInteger();
        Map<String, Integer> answers = new HashMap<>();
        Trial trial = Trial.of(
                Subject.SHARK,
                board -> answers.computeIfAbsent(
                        Arrays.toString(board),
                        key -> runs.incrementAndGet() <= 12 ? mistake.answer(board) : Subject.SHARK.answer(board)),
                1,
                1);
        assertThat(trial.suspects()).isEmpty();
    }

    @Test
    void withoutANameItSaysWhatTheAnswersShow() throws IOException {
        Trial trial = Trial.of(
                Subject.SHARK,
                board -> Subject.SHARK.answer(board)
                        + (Subject.SHARK.puzzle.explain(board).length() > 2 ? 2 * board[2] : 0),
                1,
                1);
        assertThat(trial.text())
                .contains(
                        "wrong only when, in the best line, the shark eats more than 2 fish",
                        "too high by a multiple of 2",
                        "answers run too high");
        assertThat(Subject.SHARK.puzzle.explain(trial.counterexample()).length())
                .isEqualTo(3);
        assertThat(Trial.of(Subject.SHARK, board -> Subject.SHARK.answer(board) - 1, 1, 1)
                        .text())
                .contains("too low by exactly 1", "answers run too low");
    }

    @Test
    void aModelShortensTheCounterexample() throws IOException {
        Trial trial = trial(Subject.SHARK, "meals:5");
        assertThat(trial.suspects()).isEqualTo("meals:5");
        assertThat(Subject.SHARK.puzzle.explain(trial.counterexample()).length())
                .isEqualTo(6);
    }

    @Test
    void aProgramThatTurnsOutUnsteadyGetsNoDiagnosis() throws IOException {
        var runs = new AtomicInteger();
        Variant mistake = Subject.SHARK.assuming("turn-90");
        Trial trial = Trial.of(
                Subject.SHARK, board -> mistake.answer(board) + (runs.incrementAndGet() > 8 ? runs.get() : 0), 1, 1);
        assertThat(trial.report().failure().symptom()).isEqualTo(Symptom.UNSTEADY);
        assertThat(trial.suspects()).isEmpty();
        assertThat(trial.report().failure().result().testCase().isDisputed()).isFalse();
    }

    private static StressReport followUp(Contestant program, Duration time) throws IOException {
        var report = new StressReport(Subject.SHARK.puzzle, 1);
        var judge = new Judge(program, Duration.ofHours(1), 1, () -> {});
        new Investigation(Subject.SHARK.puzzle, judge, report, Trial.NOBODY).run(10, Duration.ofHours(1), time);
        return report;
    }

    @Test
    void aTimeOutIsNoEvidence() throws IOException {
        Contestant mistaken = Contestant.of(Subject.SHARK.assuming("turn-90")::answer);
        var runs = new AtomicInteger();
        Contestant slowAtTimes = (testCase, limit, log) -> runs.incrementAndGet() > 3 && testCase.numbers()[2] % 4 == 0
                ? new Result(testCase, Verdict.TLE, "", OptionalInt.empty(), -1, "", 0, null)
                : mistaken.run(testCase, limit, log);
        assertThat(followUp(slowAtTimes, Duration.ofHours(1)).suspects()).containsExactly("turn-90");
    }

    @Test
    void whenTimeIsUpItReportsWhatItHas() throws IOException {
        var runs = new AtomicInteger();
        Variant mistake = Subject.SHARK.assuming("first-fish-twice");
        StressReport report = followUp(
                Contestant.of(board -> {
                    runs.incrementAndGet();
                    return mistake.answer(board);
                }),
                Duration.ZERO);
        assertThat(runs).hasValueLessThanOrEqualTo(3);
        assertThat(report.headline() + report.conclusion()).contains("WA on case 1", "not known yet", "Time ran out");
    }

    @ParameterizedTest
    @EnumSource
    void findsNothingInARightProgram(Subject subject) throws IOException {
        Trial trial = Trial.of(subject, subject::answer, 1, 2);
        assertThat(trial.runs()).isEqualTo(1000);
        assertThat(trial.report().json(false)).isEqualTo("{\"verdict\":\"AC\",\"cases\":1000,\"seed\":1}\n");
    }

    @Test
    void theOutcomeDoesNotDependOnTheNumberOfJobs() throws IOException {
        ToIntFunction<int[]> rarelyWrong = board -> board[2] == 9 && board[5] == 1 ? 0 : SharkReference.solve(board);
        String alone = Trial.of(Subject.SHARK, rarelyWrong, 1, 1).report().json(false);
        assertThat(alone).contains("\"WA\"");
        assertThat(Trial.of(Subject.SHARK, rarelyWrong, 1, 7).report().json(false))
                .isEqualTo(alone);
    }
}
