package sharkyut.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sharkyut.input.Format;
import sharkyut.puzzle.Puzzle;
import sharkyut.rulebook.Rulebook;
import sharkyut.shark.compare.SharkRulebook;
import sharkyut.yut.compare.YutRulebook;

/** The puzzles there are. */
final class Puzzles {
    static final List<Rulebook> ALL = List.of(new SharkRulebook(), new YutRulebook());

    private Puzzles() {}

    static @Nullable Rulebook find(String name) {
        for (Rulebook rulebook : ALL) {
            Puzzle puzzle = rulebook.puzzle();
            if (name.equals(puzzle.name())
                    || name.equals(puzzle.format().number())
                    || name.equals(puzzle.koreanName())) {
                return rulebook;
            }
        }
        return null;
    }

    static List<Format> formats() {
        List<Format> formats = new ArrayList<>();
        for (Rulebook rulebook : ALL) {
            formats.add(rulebook.puzzle().format());
        }
        return formats;
    }
}
