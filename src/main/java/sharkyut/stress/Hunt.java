package sharkyut.stress;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import sharkyut.judge.Case;
import sharkyut.judge.Result;
import sharkyut.judge.Suite;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Rules;

/**
 * The search for a first failure: the listed cases, and then hard, uniform and late games by turns.
 *
 * @param listed the user's cases and the suite's by turns, so that neither crowds out the other
 */
record Hunt(Plan plan, List<Case> listed, Session session) {
    static Hunt of(Plan plan, List<Case> suite, Session session) {
        List<Case> listed = new ArrayList<>();
        for (int next = 0; next < Math.max(plan.given().size(), suite.size()); next++) {
            for (List<Case> cases : List.of(plan.given(), suite)) {
                if (next < cases.size()) {
                    listed.add(cases.get(next));
                }
            }
        }
        return new Hunt(plan, listed, session);
    }

    /** Orders the built-in cases. A slow program gets through few, so those that expose most known mistakes lead. */
    static List<Case> suite(Rulebook rulebook) throws IOException {
        List<Rules> unexposed = new ArrayList<>(rulebook.mistakes()
                .known()
                .map(mistake -> rulebook.mistakes().under(List.of(mistake)))
                .toList());
        Function<Case, List<Rules>> exposed = testCase -> unexposed.stream()
                .filter(rules -> rules.answer(testCase.numbers()) != testCase.answer())
                .toList();
        List<Case> suite = Suite.bundled(rulebook.puzzle());
        for (int next = 0; next < suite.size() && !unexposed.isEmpty(); next++) {
            List<Integer> counts =
                    suite.stream().skip(next).map(exposed).map(List::size).toList();
            Case best = suite.remove(next + counts.indexOf(Collections.max(counts)));
            suite.add(next, best);
            unexposed.removeAll(exposed.apply(best));
        }
        return suite;
    }

    /** Returns the first result that is not fine. It runs "least" cases, then up to "most" while time remains. */
    Optional<Result> run(long least, long most, Duration time, Predicate<Result> fine) throws IOException {
        var generator = new Generator(plan.puzzle(), plan.seed());
        BooleanSupplier over = session.alarm(time);
        Stream<Case> cases = LongStream.range(0, Math.max(least, most))
                .takeWhile(count -> count < least || !over.getAsBoolean())
                .mapToObj(count -> count < listed.size() ? listed.get((int) count) : drawn(count, generator));
        return session.runUntilSurprise(cases, fine);
    }

    private Case drawn(long count, Generator generator) {
        int[] numbers = switch ((int) (count % 3)) {
            case 0 -> generator.where(plan.puzzle()::isHard);
            case 1 -> generator.uniform();
            default -> generator.where(plan.rulebook()::isLate);
        };
        return Case.solved(plan.puzzle(), "", numbers);
    }

    /** A pass must not leave out the samples, however short the hunt was. */
    Optional<Result> unseenSamples() throws IOException {
        return session.runUntilSurprise(listed.stream().filter(Case::isSample).filter(session::isNew), Result::passed);
    }
}
