package sharkyut.stress.naming;

import java.util.List;

/**
 * The mistakes that together give every answer of a program. There are none if no set of them does.
 *
 * @param alike mistakes that could stand in the place of one of them, as far as the answers tell
 * @param answers all that the program gave
 */
public record Names(List<Mistake> mistakes, List<Mistake> alike, List<Answer> answers) {
    public static Names none(List<Answer> answers) {
        return new Names(List.of(), List.of(), answers);
    }

    /** Names the first of the leading sets. Answers that never vary name nothing, as too many mistakes give them. */
    public static Names of(List<Suspect> leaders, List<Answer> answers) {
        Suspect lead = leaders.get(0);
        boolean vary = answers.stream().map(Answer::value).distinct().count() > 1;
        if (!vary || !answers.stream().allMatch(lead::predicts)) {
            return none(answers);
        }
        List<Mistake> alike = leaders.stream()
                .filter(other -> other.mistakes.size() == lead.mistakes.size() && other.burden() == lead.burden())
                .flatMap(other -> other.mistakes.stream())
                .filter(mistake -> !lead.mistakes.contains(mistake))
                .toList();
        return new Names(lead.mistakes, alike, answers);
    }
}
