package sharkyut.stress.yut.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import sharkyut.stress.watch.Watcher.Run;

/**
 * An input that has something to show early in a program's search. Programs count through their games like a number in
 * base 4, with a piece for each digit, so the first games differ only in the last turns.
 *
 * @param games how many it takes to show it
 */
@SuppressWarnings("ArrayRecordComponent") // scenes are never compared
record Scene(int[] rolls, int games) {
    /** A scene with at most this many games is a walk, which shows the moves of one piece. In the rest, two meet. */
    private static final int WALK_GAMES = 17;

    /** Reads the table, which {@code ScenesTest} works out. A line has the ten rolls, a tab, and the games. */
    static List<Scene> all() throws IOException {
        return IOUtils.resourceToString("/sharkyut/stress/yut/watch/scenes.tsv", UTF_8)
                .lines()
                .map(line -> line.split("\t", 2))
                .map(cells -> new Scene(
                        Stream.of(cells[0].split(" "))
                                .mapToInt(Integer::parseInt)
                                .toArray(),
                        Integer.parseInt(cells[1])))
                .toList();
    }

    boolean isWalk() {
        return games <= WALK_GAMES;
    }

    /** The first game takes a change for each roll, however few the later ones take. */
    Run run(int changesAGame) {
        return new Run(rolls, rolls.length + games * changesAGame);
    }
}
