package sharkyut.stress.naming;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import sharkyut.judge.Case;
import sharkyut.puzzle.Rules;
import sharkyut.puzzle.Solution;

/** A set of mistakes, and what a program with just those would answer. It counts its work, which limits the naming. */
public final class Suspect {
    /** Setting up a search costs about as much as this many nodes. */
    private static final int SET_UP = 40;

    public final List<Mistake> mistakes;
    private final Mistakes<?> catalogue;
    private final Rules rules;
    private final LongAdder work;
    private final Map<Case, Solution> solved = new ConcurrentHashMap<>();

    Suspect(Mistakes<?> catalogue, Stream<Mistake> mistakes, LongAdder work) {
        this.catalogue = catalogue;
        this.mistakes = mistakes.sorted().distinct().toList();
        this.work = work;
        rules = catalogue.under(this.mistakes);
    }

    Suspect with(Mistake mistake) {
        return new Suspect(catalogue, Stream.concat(mistakes.stream(), Stream.of(mistake)), work);
    }

    Suspect without(Mistake mistake) {
        return new Suspect(catalogue, mistakes.stream().filter(other -> !other.equals(mistake)), work);
    }

    /** Solves an input without remembering the result, since most inputs are only tried once. */
    int answer(Case testCase) {
        return solve(testCase).answer();
    }

    private Solution solve(Case testCase) {
        Solution solution = rules.solve(testCase.numbers());
        work.add(SET_UP + solution.nodes());
        return solution;
    }

    public boolean predicts(Answer answer) {
        return solved.computeIfAbsent(answer.testCase(), this::solve).answer() == answer.value();
    }

    public Stream<Answer> missed(List<Answer> answers) {
        return answers.stream().filter(answer -> !predicts(answer));
    }

    boolean missesFewerThan(int count, List<Answer> answers) {
        return missed(answers).limit(count).count() < count;
    }

    long cost(Case testCase) {
        return SET_UP + solved.computeIfAbsent(testCase, this::solve).nodes();
    }

    /** How many answers it must explain to be worth suspecting: more for more mistakes, and for less likely ones. */
    double burden() {
        return mistakes.stream().mapToDouble(mistake -> mistake.prior().burden).sum();
    }
}
