package sharkyut.diagnosis;

import java.util.List;
import java.util.stream.Collectors;
import sharkyut.judge.Case;
import sharkyut.puzzle.Edit;
import sharkyut.puzzle.Edit.Prior;
import sharkyut.puzzle.Puzzle;
import sharkyut.puzzle.Variant;

/** A set of edits, and the game that they make. */
record Suspect(List<Edit> edits, Variant variant) {
    static Suspect of(Puzzle puzzle, List<Edit> edits) {
        return new Suspect(edits, puzzle.under(edits));
    }

    int answer(Case testCase) {
        return variant.answer(testCase.numbers());
    }

    /** How likely it is before any evidence, relative to others of as many edits. */
    double weight() {
        return Math.pow(
                0.25,
                edits.stream()
                        .map(Edit::prior)
                        .mapToInt(List.of(Prior.values())::indexOf)
                        .sum());
    }

    /** As {@code --assume} takes them. */
    String names() {
        return edits.stream().map(Edit::name).collect(Collectors.joining(","));
    }
}
