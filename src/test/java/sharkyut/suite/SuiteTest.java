package sharkyut.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.EnumSource;
import sharkyut.reference.Inputs;
import sharkyut.reference.YutRules;

/** The bundled suite, and the faulty solvers that measure it. */
class SuiteTest {
    @ParameterizedTest
    @EnumSource
    void meetsEveryGoalThatAnyKnownInputMeets(Subject subject) throws IOException {
        List<int[]> suite = List.copyOf(subject.testdata().values());
        assertThat(suite).hasSizeLessThanOrEqualTo(100);
        List<String> unmet = Stream.concat(Goal.exposing(subject).stream(), Goal.separating(subject).stream())
                .parallel()
                .filter(goal -> !goal.isMetBy(suite))
                .map(Goal::name)
                .toList();
        assertThat(unmet).containsExactlyInAnyOrderElementsOf(Files.readAllLines(subject.unreachableGoals()));
        assertThat(subject.listed()).map(Mutant::name).doesNotContainAnyElementsOf(unmet);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/witnesses.tsv", delimiter = '\t', numLinesToSkip = 1)
    void eachModelGivesItsWitnessAnswer(Subject subject, String mistake, String input, int right, int gives) {
        int[] numbers = Inputs.parse(input);
        assertThat(subject.puzzle.rules().answer(numbers)).isEqualTo(right);
        // The witnesses are for the plain forms. StressTest covers a piece that blocks itself.
        assertThat(subject.puzzle.mistakes())
                .filteredOn(form -> form.id().equals(mistake) && !form.symptom().contains("blocks itself"))
                .map(form -> form.model().answer(numbers))
                .containsExactly(gives);
    }

    /** Otherwise a mutant could be exposed by a fault that all of them share. */
    @Property(seed = "1", tries = 100)
    void withoutAFaultEveryModelIsRight(@ForAll Subject subject, @ForAll Random random) {
        int[] numbers = subject == Subject.SHARK ? Inputs.deepBoard(random, 20) : Inputs.rolls(random);
        int unchanged = subject == Subject.SHARK
                ? new SharkVariant().solve(numbers)
                : YutMutants.solve(new YutRules(), numbers);
        assertThat(List.of(unchanged, subject.puzzle.rules().answer(numbers)))
                .containsOnly(subject.reference.applyAsInt(numbers));
    }
}
