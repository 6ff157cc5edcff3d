package sharkyut.diagnosis;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sharkyut.output.Message;
import sharkyut.puzzle.Explanation;
import sharkyut.puzzle.Step;
import sharkyut.puzzle.Variant;

/**
 * The first step at which a mistake and the real rules part. Whichever scores more has a best line that the other
 * cannot play in the same way, so that line is followed under the other's rules.
 *
 * @param real what the real rules do there, or null if their game is over
 * @param mistaken what the program does there, or null if its game is over
 */
record Parting(
        Message when, @Nullable Message real, @Nullable Message mistaken) {
    /** Empty if both can play the line alike, so that only the search is at fault. */
    static Optional<Parting> of(Variant real, Variant mistaken, int[] numbers) {
        boolean tooHigh = mistaken.answer(numbers) > real.answer(numbers);
        Explanation line = (tooHigh ? mistaken : real).explain(numbers);
        List<Step> followed = (tooHigh ? real : mistaken).follow(numbers, line.choices());
        List<Step> right = tooHigh ? followed : line.steps();
        List<Step> wrong = tooHigh ? line.steps() : followed;
        return IntStream.range(0, Math.max(right.size(), wrong.size()))
                .mapToObj(i ->
                        new Parting((i < right.size() ? right : wrong).get(i).when(), what(right, i), what(wrong, i)))
                .filter(step -> !Objects.equals(step.real, step.mistaken))
                .findFirst();
    }

    private static @Nullable Message what(List<Step> steps, int index) {
        return index < steps.size() ? steps.get(index).what() : null;
    }
}
