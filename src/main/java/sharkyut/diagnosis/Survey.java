package sharkyut.diagnosis;

import static sharkyut.output.Message.message;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sharkyut.diagnosis.Evidence.Answer;
import sharkyut.judge.Result;
import sharkyut.output.Message;
import sharkyut.puzzle.Puzzle;

/** What the answers show when no edit predicts them. It keeps quiet about whatever chance could explain. */
record Survey(Puzzle puzzle, Witness witness, Probes probes) {
    private static final double CHANCE = 1e-4;
    private static final int FEWEST_WRONG = 8;
    private static final int ANSWERS = 50;
    private static final int TRAIT_TESTS = 10;

    /** Nothing predicts an unsteady program either, so the failure is tried again first. */
    List<Message> take(Result failure) throws IOException {
        Evidence evidence = witness.evidence();
        for (int i = 0; i < 2 && witness.canBeAsked(); i++) {
            evidence.add(failure.besides(witness.ask(failure.testCase())));
        }
        for (int i = evidence.size(); i < ANSWERS && witness.canBeAsked(); i++) {
            witness.ask(i % 4 == 0 ? probes.hard() : probes.uniform());
        }
        Set<Message> tested = new HashSet<>(); // a trait may only go along with the cause, so each must survive a test
        Optional<Message> trait = trait(evidence);
        while (trait.isPresent() && witness.canBeAsked() && tested.add(trait.get())) {
            witness.expect(probes.lacking(trait.get(), TRAIT_TESTS));
            trait = trait(evidence);
        }
        return patterns(evidence, witness.canBeAsked() ? trait.orElse(null) : null);
    }

    private static List<Message> patterns(Evidence evidence, @Nullable Message trait) {
        List<Answer> wrong = evidence.wrong();
        long high = wrong.stream().filter(answer -> answer.error() > 0).count();
        List<Message> patterns =
                new ArrayList<>(List.of(message("pattern.tally", evidence.size(), high, wrong.size() - high)));
        if (wrong.size() >= FEWEST_WRONG) {
            Message way = message(high == wrong.size() ? "pattern.high" : high == 0 ? "pattern.low" : "pattern.off");
            long step = wrong.stream()
                    .map(answer -> BigInteger.valueOf(answer.error()))
                    .reduce(BigInteger.ZERO, BigInteger::gcd)
                    .longValue();
            if (wrong.stream().allMatch(answer -> Math.abs(answer.error()) == step)) {
                patterns.add(message("pattern.exactly", way, step));
            } else if (Math.pow((double) step, -wrong.size()) < CHANCE) {
                patterns.add(message("pattern.multiple", way, step));
            }
            if (high == 0 || high == wrong.size()) {
                patterns.add(message(high == 0 ? "pattern.advice-low" : "pattern.advice-high"));
            }
        }
        if (trait != null) {
            patterns.add(1, message("pattern.only-when", trait));
        }
        return patterns;
    }

    /** The rarest trait that all the wrong games have, if so many games drawn at random would hardly all have it. */
    private Optional<Message> trait(Evidence evidence) {
        if (evidence.wrong().size() < FEWEST_WRONG) {
            return Optional.empty();
        }
        Function<Answer, Set<Message>> traits =
                answer -> puzzle.explain(answer.testCase().numbers()).traits();
        Set<Message> shared = new LinkedHashSet<>(traits.apply(evidence.wrong().get(0)));
        evidence.wrong().forEach(answer -> shared.retainAll(traits.apply(answer)));
        List<Set<Message>> right = evidence.right().stream().map(traits).toList();
        ToDoubleFunction<Message> chance = trait -> {
            long others = right.stream().filter(game -> game.contains(trait)).count();
            return IntStream.rangeClosed(1, evidence.wrong().size())
                    .mapToDouble(drawn -> (double) (others + drawn) / (right.size() + drawn))
                    .reduce(1, (a, b) -> a * b);
        };
        return shared.stream()
                .min(Comparator.comparingDouble(chance))
                .filter(trait -> chance.applyAsDouble(trait) < CHANCE);
    }
}
