package sharkyut.stress.naming;

import java.util.List;
import java.util.function.Predicate;

/**
 * The mistakes that a program has been shown to have.
 *
 * @param reported those mistakes under the names that people know, without any that only follows from another
 * @param alike mistakes that could stand in the place of one of them, as far as the answers tell
 * @param answers all that the program gave
 * @param unexplained how many of those the mistakes do not predict
 */
public record Names(
        List<Mistake> mistakes, List<Mistake> reported, List<Mistake> alike, List<Answer> answers, long unexplained) {
    private static final double MOST_MISSED = 0.7;

    public static final Names NONE = new Names(List.of(), List.of(), List.of(), List.of(), 0);

    /** If some answers stay unexplained, a mistake is named only if the answers bear it out by itself. */
    public static Names of(Suspect confirmed, List<Suspect> leaders, List<Answer> answers) {
        boolean predictsAll = confirmed.missed(answers).findAny().isEmpty();
        Suspect standing = confirmed.only(mistake -> predictsAll || standsAlone(confirmed, mistake, answers));
        // If the mistakes that are left miss most of the answers, none of them is named.
        boolean onlyPatched = 1 - share(answers, standing) >= MOST_MISSED;
        Suspect named = standing.only(mistake -> !onlyPatched);
        List<Mistake> alike = leaders.stream()
                .filter(other ->
                        other.mistakes.size() == leaders.get(0).mistakes.size()
                                && other.burden() == leaders.get(0).burden())
                .flatMap(other -> other.mistakes.stream())
                .filter(mistake -> !leaders.get(0).mistakes.contains(mistake))
                .toList();
        return new Names(
                named.mistakes,
                named.reported(),
                alike,
                answers,
                named.missed(answers).count());
    }

    /**
     * Whether the answers bear out one mistake of a set. Where it changes the answer, the program must almost never
     * answer as if it lacked it, and the set must not miss much more often than elsewhere, as a look-alike would.
     * Elsewhere the set must not miss nearly everything, as it would beside a constant error.
     */
    private static boolean standsAlone(Suspect set, Mistake mistake, List<Answer> answers) {
        Suspect rest = set.without(mistake);
        Predicate<Answer> matters = answer -> set.answer(answer.testCase()) != rest.answer(answer.testCase());
        List<Answer> needing = answers.stream().filter(matters).toList();
        List<Answer> others = answers.stream().filter(matters.negate()).toList();
        double missedElsewhere = others.isEmpty() ? 0 : 1 - share(others, set);
        return !mistake.part().onlyCuts()
                && share(needing, rest) < 0.1
                && missedElsewhere < MOST_MISSED
                && 1 - share(needing, set) <= Math.min(0.5, 2 * missedElsewhere);
    }

    private static double share(List<Answer> answers, Suspect suspect) {
        return (double) answers.stream().filter(suspect::predicts).count() / answers.size();
    }

    /** Whether the mistakes predict every answer, and none is reported under another mistake's name. */
    public boolean isWhole() {
        return !mistakes.isEmpty() && unexplained == 0 && mistakes.containsAll(reported);
    }
}
