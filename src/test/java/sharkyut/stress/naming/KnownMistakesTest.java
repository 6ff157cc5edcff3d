package sharkyut.stress.naming;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sharkyut.puzzle.Rules;
import sharkyut.reference.MistakenShark;
import sharkyut.reference.MistakenYut;
import sharkyut.support.Subject;

/** A model of a mistake is of use only if it answers as a program with that mistake does. */
@Tag("slow")
class KnownMistakesTest {
    static Stream<Arguments> mistakes() {
        return Stream.of(Subject.values())
                .flatMap(subject -> subject.rulebook.mistakes().all().stream()
                        .filter(mistake -> mistake.prior() == Mistake.Prior.KNOWN
                                || mistake.name().matches("best-.*-(wall|empty)"))
                        .map(mistake -> Arguments.of(subject, mistake.name())));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aPlainProgramAgreesWithTheModelAndFailsTheSuite(Subject subject, String name) throws IOException {
        ToIntFunction<int[]> program = subject == Subject.SHARK
                ? board -> new MistakenShark(name).answer(board)
                : rolls -> new MistakenYut(name, rolls).answer();
        List<int[]> inputs = new ArrayList<>(subject.testdata().values());
        assertThat(inputs).anyMatch(input -> program.applyAsInt(input) != subject.answer(input));

        inputs.addAll(subject.sample(1, subject == Subject.SHARK ? 2000 : 20));
        Rules model = subject.assuming(name);
        assertThat(inputs.parallelStream().filter(input -> model.answer(input) != program.applyAsInt(input)))
                .isEmpty();
    }
}
