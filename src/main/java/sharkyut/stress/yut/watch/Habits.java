package sharkyut.stress.yut.watch;

import java.util.Collections;
import java.util.List;
import sharkyut.stress.watch.Change;
import sharkyut.stress.watch.Watcher;

/**
 * How a program searches, as the plain input shows it. That tells what its totals can be held to: one that prunes need
 * not try every move, and one that throws a game away at its end may play on from any.
 *
 * @param opening the first games of the whole
 * @param goesBack whether its total ever falls. If not, nothing shows where one game ends and the next begins
 * @param replays whether it plays each game from the start
 */
record Habits(
        Totals whole, Totals opening, boolean triesEverything, boolean goesBack, boolean replays, double changesAGame) {
    /** They include a blocked entry. In later ones, what an undo has left behind could pass for a forbidden choice. */
    private static final int OPENING_GAMES = 30;

    /** The games of other inputs may take a few more changes, but none takes many more than it has turns. */
    private static final double MARGIN = 1.15;

    private static final int MOST_CHANGES_A_GAME = 15;

    static Habits of(RunningTotal total, List<Change> plain) {
        List<Integer> held = total.held(plain);
        long games = Math.max(1, RunningTotal.games(held));
        double changesAGame = Math.min(MARGIN * plain.size() / games, MOST_CHANGES_A_GAME);
        List<Integer> first = held.stream()
                .limit(Walk.TURNS + (long) (OPENING_GAMES * changesAGame))
                .toList();
        var whole = new Totals(Scene.PLAIN.numbers(), held);
        boolean replays = Collections.frequency(held, 0) > games / 2 + 1;
        return new Habits(
                whole,
                new Totals(Scene.PLAIN.numbers(), first),
                whole.triesEverything(),
                RunningTotal.games(held) > 0,
                replays,
                changesAGame);
    }

    /** Whether playing on from a total means that the program takes it for right. */
    boolean stopsAtForbiddenChoices() {
        return opening.isReadable() && !opening.playsOnRegardless();
    }

    Watcher.Run toShow(Scene scene) {
        return new Watcher.Run(scene.numbers(), scene.rolls().size() + (int) (scene.games() * changesAGame));
    }
}
