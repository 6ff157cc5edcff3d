package sharkyut.puzzle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A point in a game under some {@link Rules}. The words let two sets of rules be compared move by move. */
public interface Position {
    /** Null at the start. */
    @Nullable
    Position previous();

    /** The positions one move on. Ask once, and depth first: a model may carry state from branch to branch. */
    List<Position> next();

    /** What the game is worth if it stops here: 0 where it may not stop. */
    int score();

    /** No game through here scores more. */
    int ceiling();

    /** The choice to be made here: "turn 3 (roll 5; pieces on ...)". */
    String choice();

    /** The move that led here. */
    String move();

    /** What happened here without any choice, in order. Known once {@link #next} has been asked. */
    default List<String> events() {
        return List.of();
    }
}
