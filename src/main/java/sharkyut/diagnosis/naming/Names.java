package sharkyut.diagnosis.naming;

import java.util.List;
import java.util.function.Predicate;
import sharkyut.mistake.Edit;

/**
 * The mistakes that a program has been shown to have.
 *
 * @param reported the same under the names that people know, and without what only follows from another
 * @param alike edits that could stand in the place of one of them, as far as the answers tell
 * @param answers all that the program gave
 * @param unexplained how many of those the mistakes do not predict
 */
public record Names(List<Edit> edits, List<Edit> reported, List<Edit> alike, List<Answer> answers, long unexplained) {
    private static final double MOST_MISSED = 0.7;

    public static final Names NONE = new Names(List.of(), List.of(), List.of(), List.of(), 0);

    /** Beside answers that stay unexplained, an edit is named only if it stands by itself. */
    static Names of(Suspect confirmed, List<Suspect> leaders, List<Answer> answers) {
        boolean predictsAll = confirmed.missed(answers).findAny().isEmpty();
        Suspect standing = confirmed.only(edit -> predictsAll || standsAlone(confirmed, edit, answers));
        // If what is left explains little, it only patched up an edit that does not stand.
        boolean onlyPatched = 1 - share(answers, standing) >= MOST_MISSED;
        Suspect named = standing.only(edit -> !onlyPatched);
        List<Edit> alike = leaders.stream()
                .filter(other -> other.edits.size() == leaders.get(0).edits.size()
                        && other.burden() == leaders.get(0).burden())
                .flatMap(other -> other.edits.stream())
                .filter(edit -> !leaders.get(0).edits.contains(edit))
                .toList();
        return new Names(
                named.edits,
                named.reported(),
                alike,
                answers,
                named.missed(answers).count());
    }

    /**
     * The program must almost never answer as if it lacked the edit. And the unexplained answers must not gather where
     * the edit matters, as they do around a look-alike, nor only where it does not, as with a constant error.
     */
    private static boolean standsAlone(Suspect set, Edit edit, List<Answer> answers) {
        Suspect rest = set.without(edit);
        Predicate<Answer> matters = answer -> set.answer(answer.testCase()) != rest.answer(answer.testCase());
        List<Answer> needing = answers.stream().filter(matters).toList();
        List<Answer> others = answers.stream().filter(matters.negate()).toList();
        double missedElsewhere = others.isEmpty() ? 0 : 1 - share(others, set);
        return !edit.part().onlyCuts()
                && share(needing, rest) < 0.1
                && missedElsewhere < MOST_MISSED
                && 1 - share(needing, set) <= Math.min(0.5, 2 * missedElsewhere);
    }

    private static double share(List<Answer> answers, Suspect suspect) {
        return (double) answers.stream().filter(suspect::predicts).count() / answers.size();
    }

    /** Whether, as {@code --assume} takes them, the names predict every answer. */
    public boolean isWhole() {
        return !edits.isEmpty() && unexplained == 0 && edits.containsAll(reported);
    }
}
