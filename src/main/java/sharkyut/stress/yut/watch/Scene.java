package sharkyut.stress.yut.watch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sharkyut.yut.game.YutRules;

/**
 * An input that has something to show early in a program's search, worked out from the board. Programs count through
 * their games like a number in base 4, with a piece for each digit, so the first games differ only in the last turns.
 *
 * @param pieces those that take the rolls in the game to be seen
 * @param games how many it takes to show it
 */
record Scene(List<Integer> rolls, List<Integer> pieces, int games) {
    private static final int PIECES = 4;

    /** A meeting that takes more games is left out. */
    private static final int MOST_GAMES = 400;

    /** Programs treat all ordinary squares alike, so only those that are quickly reached are tried. */
    private static final int FEW_GAMES = 50;

    /** Nothing is special here but that pieces block each other on 2, as they enter. */
    static final Scene PLAIN = of(Collections.nCopies(Walk.TURNS, 1), Collections.nCopies(Walk.TURNS, 0));

    /** It begins on other squares, for a program that has one of the first four wrong. */
    static final Scene BY_SHORTCUT = of(List.of(5, 1, 1, 1, 1, 1, 1, 1, 1), PLAIN.pieces);
    /**
     * These pieces take these rolls, and the last move is the one to see. A tenth roll differs from the ninth, so that
     * a spent roll shows. A move that is left out shows only once the search has left the position before it.
     */
    private static Scene of(List<Integer> rolls, List<Integer> pieces) {
        int games = pieces.stream().reduce(0, (earlier, piece) -> PIECES * earlier + piece) + 1;
        List<Integer> all = new ArrayList<>(rolls);
        if (rolls.size() == Walk.TURNS) {
            all.add(rolls.get(Walk.TURNS - 1) % Walk.HIGHEST_ROLL + 1);
        }
        if (YutRules.REAL
                        .play(all.stream().mapToInt(Integer::intValue).toArray(), pieces)
                        .refused()
                == null) {
            boolean followsEntry = pieces.indexOf(1) == pieces.size() - 2; // which three pieces make alike
            games += followsEntry ? (PIECES - 1) * PIECES : PIECES - 1;
        }
        return new Scene(all, pieces, (rolls.size() == Walk.TURNS ? PIECES * games : games) + 1);
    }

    int[] numbers() {
        return rolls.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Between them, their first games have every move on every route. */
    static List<Scene> walks() {
        List<Scene> scenes = new ArrayList<>();
        Set<Walk.Move> shown = new HashSet<>();
        while (true) {
            Walk next = Collections.max(
                    Walk.best(Walk.TURNS, move -> !shown.contains(move)).values(), Comparator.comparing(Walk::worth));
            if (next.worth() == 0) {
                return scenes;
            }
            shown.addAll(next.moves());
            scenes.add(of(next.rolls(), Collections.nCopies(Walk.TURNS, 0)));
        }
    }

    /** A piece lands where another stands, on the same number as another, or on a fork that it has left. */
    static List<Scene> meetings() {
        List<Map<Square, Walk>> walks = IntStream.rangeClosed(0, Walk.TURNS)
                .mapToObj(rolls -> Walk.best(rolls, any -> false))
                .toList();
        Map<Square, Walk> shortest = new LinkedHashMap<>();
        walks.subList(1, walks.size()).forEach(alike -> alike.forEach(shortest::putIfAbsent));
        List<Scene> scenes = new ArrayList<>();
        for (int roll = 2; roll <= Walk.HIGHEST_ROLL; roll++) { // too near the start for the first piece to wait there
            scenes.add(of(List.of(1, 1, 1, 1, 1, 1, 1, roll, roll), List.of(0, 0, 0, 0, 0, 0, 0, 1, 2)));
        }
        for (Walk stands : shortest.values()) {
            for (Walk lands : shortest.values()) {
                if (areWorthMeeting(stands, lands)) {
                    int most = stands.end().equals(lands.end()) && lands.end().isOrdinary() ? FEW_GAMES : MOST_GAMES;
                    boolean mustPlayOn =
                            stands.end().blocks(lands.end()) || lands.end().isFinish();
                    Stream.of(Walk.TURNS, mustPlayOn ? Walk.TURNS : Walk.TURNS + 1)
                            .flatMap(turns -> ways(stands, lands, turns, walks))
                            .filter(scene -> scene.games <= most)
                            .min(Comparator.comparing(Scene::games))
                            .ifPresent(scenes::add);
                }
            }
        }
        return scenes;
    }

    /** At the finish it is enough that both get just one step past 40. */
    private static boolean areWorthMeeting(Walk stands, Walk lands) {
        boolean hasLeftFork = lands.end().isFork() && lands.end().after(1).equals(stands.end());
        return hasLeftFork
                || (stands.end().points() == lands.end().points()
                        && !stands.end().overshoots()
                        && !lands.end().overshoots());
    }

    /**
     * The second piece takes its few rolls as late as it can. It is the one that lands, or else the one that stands.
     */
    private static Stream<Scene> ways(Walk stands, Walk lands, int turns, List<Map<Square, Walk>> walks) {
        return Stream.concat(
                Stream.ofNullable(walks.get(turns - lands.moves().size()).get(stands.end()))
                        .flatMap(first -> together(first, lands, 0)),
                Stream.ofNullable(walks.get(turns - stands.moves().size()).get(lands.end()))
                        .flatMap(first -> together(first, stands, 1)));
    }

    /** The first piece keeps so many of its rolls for after the second's. Nothing, if they meet too early. */
    private static Stream<Scene> together(Walk first, Walk second, int kept) {
        List<Integer> rolls = new ArrayList<>(first.rolls());
        List<Integer> pieces = new ArrayList<>(Collections.nCopies(rolls.size(), 0));
        int at = rolls.size() - kept;
        rolls.addAll(at, second.rolls());
        pieces.addAll(at, Collections.nCopies(second.moves().size(), 1));
        Scene scene = of(rolls, pieces);
        return YutRules.REAL.play(scene.numbers(), pieces).turns().size() >= pieces.size() - 1
                ? Stream.of(scene)
                : Stream.empty();
    }
}
