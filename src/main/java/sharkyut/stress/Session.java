package sharkyut.stress;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sharkyut.judge.AnswerPlace;
import sharkyut.judge.Case;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.stress.naming.Answer;

/** Runs the program, and keeps the deadline and the useful results. Stages read the clock only through this. */
final class Session {
    /** Thrown once the deadline has passed, which ends the work early. Whatever was found by then stands. */
    static final class OutOfTimeException extends IOException {
        private static final long serialVersionUID = 1;
    }

    /** During the hunt only this many passed results are kept, so that a long one needs little memory. */
    private static final int MOST_PASSES = 200;

    private final Map<String, Result> results = new LinkedHashMap<>();
    private final LongSupplier nanoClock;
    private final Judge judge;
    private Consumer<Result> listener = result -> {};
    private long deadline;
    private boolean hunting = true;
    private long count;

    Session(Judge judge, LongSupplier nanoClock) {
        this.judge = judge;
        this.nanoClock = nanoClock;
        deadline = nanoClock.getAsLong() + Long.MAX_VALUE / 2;
        judge.keepTo(this::timeLeft);
    }

    /** Sets who is told of each result from now on, in place of any earlier listener. */
    void tell(Consumer<Result> next) {
        listener = next;
    }

    /** Ends the hunt, and sets the deadline for all that follows. */
    void endIn(Duration time) {
        hunting = false;
        deadline = nanoClock.getAsLong() + time.toNanos();
    }

    /** Returns a test of whether this much time has passed since the call. */
    BooleanSupplier alarm(Duration time) {
        long due = nanoClock.getAsLong() + time.toNanos();
        return () -> nanoClock.getAsLong() - due >= 0;
    }

    private Duration timeLeft() throws OutOfTimeException {
        long left = deadline - nanoClock.getAsLong();
        if (left <= 0) {
            throw new OutOfTimeException();
        }
        return Duration.ofNanos(left);
    }

    /** Runs one case, with no other run beside it. */
    Result run(Case testCase) throws IOException {
        return note(judge.run(testCase));
    }

    /** Runs cases side by side, and returns the first unexpected result, which the judge has run a second time. */
    Optional<Result> runUntilSurprise(Stream<Case> cases, Predicate<Result> expected) throws IOException {
        List<Result> surprise = new ArrayList<>();
        judge.run(cases.iterator(), expected, result -> {
            if (!expected.test(note(result)) || result.isUnsteady()) {
                surprise.add(result);
            }
            return surprise.isEmpty();
        });
        return surprise.stream().findFirst();
    }

    private Result note(Result result) {
        count++;
        String input = result.testCase().input();
        boolean isTelling = !result.mayBeStarved() && (!result.passed() || results.size() < MOST_PASSES || !hunting);
        if (isTelling) {
            results.merge(input, result, (first, again) -> first.isUnsteady() ? first : first.besides(again, false));
        }
        listener.accept(result);
        return result;
    }

    /** How many results there have been. */
    long count() {
        return count;
    }

    boolean isNew(Case testCase) {
        return !results.containsKey(testCase.input());
    }

    /** The kept results, one for each input, in the order in which the inputs were first run. */
    Stream<Result> results() {
        return results.values().stream();
    }

    /** The numbers that those results have at this place in the output. */
    List<Answer> answers(AnswerPlace place) {
        return results()
                .flatMap(result -> result.answer(place).map(value -> new Answer(result.testCase(), value)).stream())
                .toList();
    }
}
