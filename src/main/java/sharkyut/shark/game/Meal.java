package sharkyut.shark.game;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A meal and all that can follow it: a node of the game's tree.
 *
 * @param direction the shark's new one, from 1
 * @param before the board as the shark arrived
 * @param movesBefore how many moves the fish had made since the meal before
 * @param after the board once the fish have moved
 * @param best the highest total that is counted here or later
 */
public record Meal(
        int cell,
        int direction,
        int total,
        Sea before,
        int movesBefore,
        List<Move> moves,
        Sea after,
        boolean facesWall,
        List<Meal> next,
        int best) {
    public int fish() {
        return before.fish(cell);
    }

    /** Plays a next meal on any cell by the real rules, even if that cell is empty or out of the shark's reach. */
    public Meal stray(int to) {
        Sea sea = after.copy();
        sea.eaten[sea.fishAt[to]] = true;
        List<Move> swim = new ArrayList<>();
        new Shoal(SharkRules.REAL, sea, to, 1 << to, 0, swim)
                .swim(IntStream.rangeClosed(1, Sea.CELLS).toArray());
        return new Meal(
                to, after.direction(to), total + after.fish(to), after, moves.size(), swim, sea, false, List.of(), 0);
    }

    /** The cell at this distance ahead of the shark, or {@link SharkRules#WALL}. */
    public int ahead(int distance) {
        return SharkRules.REAL.step(cell, direction - 1, distance);
    }

    /** The best game from this meal on. Of equally good fish it takes the nearest. */
    public List<Meal> bestLine() {
        List<Meal> line = new ArrayList<>(List.of(this));
        next.stream()
                .filter(meal -> meal.best == best && best > 0)
                .findFirst()
                .ifPresent(meal -> line.addAll(meal.bestLine()));
        return line;
    }
}
