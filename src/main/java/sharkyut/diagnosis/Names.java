package sharkyut.diagnosis;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sharkyut.puzzle.Edit;

/**
 * The mistakes that a program has been shown to have.
 *
 * @param answers all that it gave, when they were named
 * @param alike other sets that no input was found to tell from them
 * @param withdrawn those that were named before, until more answers spoke against them
 */
record Names(
        List<Edit> edits,
        List<Answer> answers,
        List<Answer> unexplained,
        List<List<Edit>> alike,

        List<Edit> withdrawn) {
    static final Names NONE = new Names(List.of(), List.of(), List.of(), List.of(), List.of());

    Names after(Names earlier) {
        List<Edit> gone = Stream.concat(earlier.withdrawn.stream(), earlier.edits.stream())
                .filter(edit -> !edits.contains(edit))
                .toList();
        return new Names(edits, answers, unexplained, alike, gone);
    }

    /** Whether together they predict every answer. */
    boolean isWhole() {
        return !edits.isEmpty() && unexplained.isEmpty();
    }

    Optional<Answer> explained() {
        return answers.stream()
                .filter(answer -> answer.isWrong() && !unexplained.contains(answer))
                .findFirst();
    }

    static String joined(List<Edit> edits) {
        return edits.stream().map(Edit::name).collect(Collectors.joining(","));
    }
}
