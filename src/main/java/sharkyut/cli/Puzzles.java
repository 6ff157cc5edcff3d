package sharkyut.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sharkyut.input.Format;
import sharkyut.puzzle.Puzzle;
import sharkyut.shark.Shark;
import sharkyut.yut.Yut;

/** Lists the puzzles, and finds one by any of its names. */
final class Puzzles {
    static final List<Puzzle> ALL = List.of(new Shark(), new Yut());

    private Puzzles() {}

    static @Nullable Puzzle find(String name) {
        for (Puzzle puzzle : ALL) {
            if (name.equals(puzzle.name())
                    || name.equals(puzzle.format().number())
                    || name.equals(puzzle.koreanName())) {
                return puzzle;
            }
        }
        return null;
    }

    static List<Format> formats() {
        List<Format> formats = new ArrayList<>();
        for (Puzzle puzzle : ALL) {
            formats.add(puzzle.format());
        }
        return formats;
    }
}
