package sharkyut.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sharkyut.judge.CaseFolder;
import sharkyut.judge.Contestant;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.reference.Inputs;
import sharkyut.reference.SharkReference;
import sharkyut.reference.YutRules;
import sharkyut.suite.Mutant;
import sharkyut.suite.Subject;
import sharkyut.suite.YutMutants;

class StressTest {
    private record Outcome(long cases, String input, Diagnosis diagnosis) {}

    /** Null for the input and the diagnosis if nothing failed. */
    private static Outcome investigate(Subject subject, ToIntFunction<int[]> program, int jobs) throws IOException {
        var stress = new Stress(
                subject.puzzle,
                CaseFolder.bundled(subject.puzzle),
                new Judge(Contestant.of(program), jobs),
                1,
                status -> {});
        Result found = stress.hunt(300, Duration.ofHours(1));
        if (found == null) {
            return new Outcome(stress.casesHunted(), null, null);
        }
        Result simplest = stress.simplify(found);
        return new Outcome(stress.casesHunted(), simplest.testCase().input(), stress.diagnose(simplest));
    }

    static Stream<Arguments> listed() {
        return Stream.of(Subject.values())
                .flatMap(subject -> subject.listed().stream().map(mistake -> Arguments.of(subject, mistake)));
    }

    @ParameterizedTest
    @MethodSource("listed")
    void exposesAndNamesEachListedMistake(Subject subject, Mutant mistake) throws IOException {
        Outcome outcome = investigate(subject, mistake.solver(), 1);
        int[] counterexample = Inputs.parse(outcome.input);
        assertThat(outcome.cases).isLessThanOrEqualTo(20);
        assertThat(mistake.answer(counterexample)).isNotEqualTo(subject.reference.applyAsInt(counterexample));
        assertThat(outcome.diagnosis.suspects()).containsExactly(mistake.name());
        assertThat(outcome.diagnosis.text())
                .containsPattern("matches on (\\d+) of \\1 inputs")
                .contains(
                        mistake.answer(counterexample) > subject.reference.applyAsInt(counterexample)
                                ? "which is illegal"
                                : "which is legal");
    }

    @Test
    void namesTheFormInWhichAPieceBlocksItself() throws IOException {
        var rules = new YutRules();
        int ring = YutRules.NAMES.indexOf("30");
        rules.blockers[ring] |= YutRules.mask("D30");
        YutRules.copies("D30").forEach(square -> rules.blockers[square] |= YutRules.mask("30"));
        rules.landing[5][ring] = YutRules.ILLEGAL;
        Diagnosis diagnosis = investigate(Subject.YUT, rolls -> YutMutants.solve(rules, rolls), 1).diagnosis;
        assertThat(diagnosis.suspects()).containsExactly("30s-collide");
        assertThat(diagnosis.text()).contains("blocks itself");
    }

    /** A spread of the unlisted mistakes and the pairs. SuiteTest shows that the suite tells all of them apart. */
    static Stream<Arguments> lookalikes() {
        return Stream.of(Subject.values())
                .flatMap(subject -> Stream.of(subject.unlisted(), subject.pairs())
                        .flatMap(all -> IntStream.range(0, 8).mapToObj(i -> all.get(i * all.size() / 8 + 2)))
                        .map(mutant -> Arguments.of(subject, mutant)));
    }

    @ParameterizedTest
    @MethodSource("lookalikes")
    void namesNoMistakeThatTheProgramCanBeToldFrom(Subject subject, Mutant mutant) throws IOException {
        Diagnosis diagnosis = investigate(subject, mutant.solver(), 1).diagnosis;
        List<String> unreachable = Files.readAllLines(subject.unreachableGoals());
        assertThat(diagnosis == null).isEqualTo(unreachable.contains(mutant.name()));
        assertThat(diagnosis == null ? List.<String>of() : diagnosis.suspects())
                .allMatch(suspect -> unreachable.contains(mutant + "-versus-" + suspect));
    }

    @ParameterizedTest
    @CsvSource({"1, too high", "-1, too low"})
    void saysWhichWayAnUnknownMistakeErrs(int error, String way) throws IOException {
        Diagnosis diagnosis = investigate(Subject.SHARK, board -> SharkReference.solve(board) + error, 1).diagnosis;
        assertThat(diagnosis.suspects()).isEmpty();
        assertThat(diagnosis.text()).contains("The answers run " + way);
    }

    @ParameterizedTest
    @EnumSource
    void findsNothingInARightProgram(Subject subject) throws IOException {
        assertThat(investigate(subject, subject.puzzle.rules()::answer, 2)).isEqualTo(new Outcome(300, null, null));
    }

    @Test
    void findsTheShortestGameThatFails() throws IOException {
        Mutant fiveMeals = Subject.SHARK.unlisted().stream()
                .filter(mutant -> mutant.name().equals("at-most-5-meals"))
                .findAny()
                .orElseThrow();
        int[] counterexample = Inputs.parse(investigate(Subject.SHARK, fiveMeals.solver(), 1).input);
        assertThat(Subject.SHARK.puzzle.explain(counterexample).length()).isEqualTo(6);
    }

    @Test
    void theOutcomeDoesNotDependOnTheNumberOfJobs() throws IOException {
        ToIntFunction<int[]> rarelyWrong = board -> board[2] == 9 && board[5] == 1 ? 0 : SharkReference.solve(board);
        Outcome alone = investigate(Subject.SHARK, rarelyWrong, 1);
        assertThat(alone.cases).isGreaterThan(Subject.SHARK.testdata().size());
        assertThat(alone.input).isNotNull();
        assertThat(investigate(Subject.SHARK, rarelyWrong, 7)).isEqualTo(alone);
    }
}
