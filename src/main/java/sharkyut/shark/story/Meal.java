package sharkyut.shark.story;

import java.util.List;
import java.util.Map;

/**
 * One step of a game: the fish eaten and where, the board once the other fish have moved (by cell, 0 to 15), and the
 * fish that the shark can take next, nearest first.
 */
public record Meal(int cell, Fish eaten, int total, Map<Integer, Fish> board, List<Option> options) {
    static final int SIDE = 4;

    /** A fish, with its direction from 1 to 8 as in the input. */
    public record Fish(int number, int direction) {}

    /** A possible next meal, and the best final total that it leads to. */
    public record Option(int cell, int fish, int best) {}
}
