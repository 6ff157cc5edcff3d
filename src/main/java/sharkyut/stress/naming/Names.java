package sharkyut.stress.naming;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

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

    /** What fills the blanks in a mistake's name, with a ? where another value fits equally. */
    List<String> words(Mistake mistake) {
        List<String> own = mistake.words();
        IntPredicate isOpen = blank -> alike.stream()
                .filter(other -> other.family().equals(mistake.family()))
                .anyMatch(other -> !other.words().get(blank).equals(own.get(blank)));
        return IntStream.range(0, own.size())
                .mapToObj(blank -> isOpen.test(blank) ? "?" : own.get(blank))
                .toList();
    }
}
