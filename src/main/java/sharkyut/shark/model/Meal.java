package sharkyut.shark.model;

import java.util.ArrayList;
import java.util.List;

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

    /** This meal and those after it, with the nearest of equally good fish each time. */
    public List<Meal> bestLine() {
        List<Meal> line = new ArrayList<>(List.of(this));
        next.stream()
                .filter(meal -> meal.best == best && best > 0)
                .findFirst()
                .ifPresent(meal -> line.addAll(meal.bestLine()));
        return line;
    }
}
