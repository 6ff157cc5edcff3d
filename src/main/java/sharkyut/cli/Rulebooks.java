package sharkyut.cli;

import java.util.stream.Stream;
import sharkyut.puzzle.Puzzle;
import sharkyut.stress.Rulebook;
import sharkyut.stress.shark.SharkRulebook;
import sharkyut.stress.yut.YutRulebook;

/** Finds what stress knows of a puzzle. */
final class Rulebooks {
    private Rulebooks() {}

    static Rulebook of(Puzzle puzzle) {
        return Stream.of(new SharkRulebook(), new YutRulebook())
                .filter(rulebook -> rulebook.puzzle().name().equals(puzzle.name()))
                .findFirst()
                .orElseThrow();
    }
}
