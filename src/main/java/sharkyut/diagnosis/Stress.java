package sharkyut.diagnosis;

import java.io.IOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sharkyut.judge.Case;
import sharkyut.judge.Judge;
import sharkyut.judge.Result;
import sharkyut.judge.Verdict;
import sharkyut.puzzle.Generator;
import sharkyut.puzzle.Mistake;
import sharkyut.puzzle.Puzzle;

/**
 * One investigation of a program: hunt, simplify, diagnose. Results are taken in the order of the cases and each stage
 * seeds its own generator, so the outcome does not depend on how many runs go at once.
 */
public final class Stress {
    private static final int SIMPLIFYING_RUNS = 100;

    /** Enough inputs to say which way a program errs, once no mistake fits. */
    private static final int FEWEST_INPUTS = 30;

    /** Inputs on which a candidate is wrong, asked beyond the suite. */
    private static final int CONFIRMING_RUNS = 20;

    /** Each is an exact match among dozens of plausible totals, so this many do not happen by chance. */
    private static final int FEWEST_WRONG_ANSWERS = 10;

    private final Puzzle puzzle;
    private final Judge judge;
    private final long seed;
    private final Consumer<String> progress;
    private final Evidence evidence;
    private final List<Case> suite;
    private @Nullable Result failure;
    private long hunted;

    public Stress(Puzzle puzzle, List<Case> suite, Judge judge, long seed, Consumer<String> progress) {
        this.puzzle = puzzle;
        this.judge = judge;
        this.seed = seed;
        this.progress = progress;
        evidence = new Evidence(puzzle.mistakes());
        this.suite = Probes.mostRevealingFirst(suite, evidence.candidates());
    }

    /** Tries the suite, then hard and uniform cases by turns. Returns the first failure, if there is one. */
    public @Nullable Result hunt(long mostCases, Duration mostTime) throws IOException {
        long began = System.nanoTime();
        var generator = new Generator(puzzle, seed);
        Stream<Case> generated = Stream.iterate(true, hard -> !hard)
                .map(hard -> Case.solved(puzzle, "", hard ? generator.hard() : generator.uniform()));
        judge.run(Stream.concat(suite.stream(), generated).limit(mostCases).iterator(), result -> {
            progress.accept("hunting: case " + ++hunted + " of " + mostCases);
            if (!result.passed() || !evidence.candidates().isEmpty()) { // a long clean hunt need not be remembered
                evidence.add(result);
            }
            failure = result.passed() ? null : result;
            return failure == null && System.nanoTime() - began < mostTime.toNanos();
        });
        return failure;
    }

    public long casesHunted() {
        return hunted;
    }

    /** The same verdict on the shortest game that a few more runs can find. Time-outs cost too much to repeat. */
    public Result simplify(Result found) throws IOException {
        failure = found;
        if (found.verdict() != Verdict.TLE) {
            List<Case> shorter =
                    new Probes(puzzle, seed + 1).shorterThan(found.testCase(), evidence.candidates(), SIMPLIFYING_RUNS);
            ask("simplifying", shorter.iterator(), result -> {
                if (result.verdict() == found.verdict()) {
                    failure = result;
                }
                return result.verdict() != found.verdict();
            });
        }
        return failure;
    }

    /**
     * Runs the rest of the suite, which tells the mistakes from each other and from hundreds that are not listed, and
     * then more inputs on which the last candidate is wrong.
     */
    public Diagnosis diagnose(Result counterexample) throws IOException {
        if (counterexample.number().isEmpty()) {
            return Diagnosis.impossible(counterexample);
        }
        ask(
                "diagnosing",
                suite.stream().filter(evidence::isNew).toList().iterator(),
                result -> !evidence.candidates().isEmpty() || evidence.inputs() < FEWEST_INPUTS);
        if (evidence.candidates().size() == 1) {
            List<Case> telling = new Probes(puzzle, seed + 2)
                    .wrongUnder(evidence.candidates().get(0), suite, CONFIRMING_RUNS);
            ask(
                    "confirming",
                    telling.iterator(),
                    result -> !evidence.candidates().isEmpty());
        }
        List<Mistake> left = evidence.candidates();
        return left.size() == 1 && evidence.tooHigh() + evidence.tooLow() >= FEWEST_WRONG_ANSWERS
                ? Diagnosis.of(left.get(0), evidence, puzzle.rules(), counterexample.testCase())
                : Diagnosis.unknown(evidence);
    }

    private void ask(String stage, Iterator<Case> cases, Judge.Listener goOn) throws IOException {
        judge.run(cases, result -> {
            evidence.add(result);
            progress.accept(stage + ": " + evidence.inputs() + " inputs tried");
            return result.verdict() != Verdict.TLE && goOn.accept(result);
        });
    }
}
