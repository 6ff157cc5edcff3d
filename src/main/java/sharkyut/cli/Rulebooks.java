package sharkyut.cli;

import sharkyut.puzzle.Puzzle;
import sharkyut.shark.Shark;
import sharkyut.stress.Rulebook;
import sharkyut.stress.shark.SharkRulebook;
import sharkyut.stress.yut.YutRulebook;

/** Finds what stress knows of a puzzle. */
final class Rulebooks {
    private Rulebooks() {}

    static Rulebook of(Puzzle puzzle) {
        return puzzle instanceof Shark ? new SharkRulebook(puzzle) : new YutRulebook(puzzle);
    }
}
